#include "shell/screen/text_page.hpp"

#include "base/lines.hpp"

namespace fruitdrop {

void TextPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    if (const auto* typed = std::get_if<ui::Typed>(&input)) {
        // Someone who types expects Enter to accept the text.
        form().set_focus(0);
        return add(typed->text);
    }
    const auto* command = std::get_if<ui::Command>(&input);
    command != nullptr && command->action == ui::Action::Erase ? erase() : Page::handle(input, viewport);
}

void TextPage::add(const std::string& typed) {
    if (std::exchange(is_offer_, false)) text_.clear();
    const std::string line = read_lines(typed).front().text;
    const std::string longer = text_ + cut_short(line, question_.longest + 1);
    if (character_count(longer) <= question_.longest) {
        text_ = longer;
    } else {
        context().say(tr("At most {} characters fit", question_.longest));
    }
}

void TextPage::erase() {
    is_offer_ = false;
    if (!text_.empty()) text_ = first_characters(text_, character_count(text_) - 1);
}

/// The page's keys write a capital at the start of each word.
std::vector<ui::Button> TextPage::keys() {
    std::vector<ui::Button> buttons;
    for (const char letter : std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZ!?'-1234567890")) {
        const auto write = [this, letter] {
            add({is_offer_ || text_.empty() || text_.back() == ' ' ? letter : to_lower(letter)});
        };
        buttons.push_back({.id = fmt::format("key-{}", letter), .label = {letter}, .press = write});
    }
    return buttons;
}

void TextPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const auto accept = [this] {
        context().screens.pop();
        question_.go_ahead(text_);
    };
    field_ = body.cut_top(viewport.px(50, 70), gap(viewport));
    ui::Rect row = body.cut_bottom(viewport.px(ui::kMainButtonHeight), gap(viewport));
    form().add(row.cut_right(row.w * 2 / 5, gap(viewport)),
               ui::Button{.id = "yes", .label = question_.yes, .press = accept, .primary = true});
    add_grid(keys(), body, {10, 4}, viewport.px(4, 8));
    add_row(std::vector<ui::Button>{{.id = "space", .label = tr("Space"), .press = [this] { add(" "); }},
                                    {.id = "erase", .label = tr("Erase"), .press = [this] { erase(); }}},
            row, viewport);
}

void TextPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, field_);
    const ui::Rect inner = field_.inset(viewport.px(12, 20), viewport.px(8, 12));
    const ui::Rect taken =
        painter.text(text_, inner, {viewport.px(22, 32), is_offer_ ? palette.muted : palette.text});
    painter.fill({text_.empty() ? inner.x : taken.right() + 1, inner.y, viewport.px(2, 3), inner.h},
                 palette.highlight);
}

}  // namespace fruitdrop
