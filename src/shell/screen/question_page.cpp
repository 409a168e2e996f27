#include "shell/screen/question_page.hpp"

namespace fruitdrop {

void QuestionPage::handle(const ui::Input& input, const ui::Screen& screen) {
    // A key that is still held down is no answer.
    const auto* command = std::get_if<ui::Command>(&input);
    if (command == nullptr || !command->repeated) Page::handle(input, screen);
}

void QuestionPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    const auto say_yes = [this] {
        context().screens.pop();
        question_.go_ahead();
    };
    // No comes first, and so has the focus: a stray Space or Enter costs nothing.
    add_row(
        std::vector<ui::Button>{
            {tr("Cancel"), ui::Action::Back, [this] { context().screens.pop(); }},
            {.label = question_.yes, .shortcut = question_.key, .press = say_yes, .primary = true}},
        body.cut_bottom(screen.px(ui::kMainButtonHeight), gap(screen)), screen);
    text_box_ = body;
}

void QuestionPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    ui::draw_note(painter, screen, text_box_, question_.text,
                  {screen.px(ui::kLabelText), screen.palette().text, ui::Align::Centre});
}

}  // namespace fruitdrop
