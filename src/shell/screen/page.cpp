#include "shell/screen/page.hpp"

#include "base/translate.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::app {

Page::Page(Shell& shell, std::string title, ui::Extent most_units)
    : shell_(shell), title_(std::move(title)), most_units_(most_units) {
    form_.set_focus(0);
}

void Page::arrange(const ui::Screen& screen) {
    const int header_height = screen.px(42, 52);
    const int below_header = screen.px(10, 22);
    const ui::Rect usable = screen.area().inset(screen.px(12, 32));
    ui::Rect page =
        usable.at_most({screen.px(most_units_.w), screen.px(most_units_.h) + header_height + below_header});

    // Below the page if there is room, else over its foot.
    const int message_height = screen.px(62);
    const int message_top = std::min(page.bottom() + gap(screen), screen.area().bottom() - message_height);
    message_area_ = {page.x, message_top, page.w, screen.area().bottom() - message_top};

    title_box_ = page.cut_top(header_height, below_header);
    form_.clear();
    arrange_body(page, screen);
    form_.add(title_box_.cut_right(screen.px(135, 150), gap(screen)),
              ui::Button{tr("Back"), ui::Action::Back, [this] { shell_.scenes.pop(); }});
}

void Page::add_rows(std::span<const ui::Widget> widgets, ui::Rect area, const ui::Screen& screen) {
    const int count = static_cast<int>(widgets.size());
    for (int row = 0; const ui::Widget& widget : widgets)
        form_.add(area.row(row++, count, gap(screen)), widget);
}

void Page::handle(const ui::Input& input, const ui::Screen& screen) {
    form_.handle(input, screen);
}

void Page::draw(ui::Painter& painter, const ui::Screen& screen) {
    painter.text(title_, title_box_, {screen.px(30, 38), screen.palette().text});
    draw_body(painter, screen);
    form_.draw(painter, screen);
}

}  // namespace fruitdrop::app
