#include "shell/screen/question_page.hpp"

namespace fruitdrop {

void QuestionPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    // A key that is still held down must not count as an answer.
    const auto* command = std::get_if<ui::Command>(&input);
    if (command == nullptr || !command->repeated) Page::handle(input, viewport);
}

void QuestionPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const auto say_yes = [this] {
        context().screens.pop();
        question_.go_ahead();
    };
    // Cancel comes first and so has the focus, which makes a stray Space or Enter harmless.
    add_row(std::vector<ui::Button>{{"cancel", tr("Cancel"), ui::Action::Back,
                                     [this] { context().screens.pop(); }},
                                    {.id = "yes",
                                     .label = question_.yes,
                                     .shortcut = question_.key,
                                     .press = say_yes,
                                     .primary = true}},
            body.cut_bottom(viewport.px(ui::kMainButtonHeight), gap(viewport)), viewport);
    text_box_ = body;
}

void QuestionPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    ui::draw_note(painter, viewport, text_box_, question_.text,
                  {viewport.px(ui::kLabelText), viewport.palette().text, ui::Align::Centre});
}

}  // namespace fruitdrop
