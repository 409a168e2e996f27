// A screen with a title, a Back button and controls: the base of every menu.
#pragma once

#include <span>
#include <string>

#include "shell/screen/app_context.hpp"
#include "ui/form.hpp"

namespace fruitdrop::app {

class Page : public Scene {
public:
    void arrange(const ui::Screen& screen) final;
    void handle(const ui::Input& input, const ui::Screen& screen) override;
    void draw(ui::Painter& painter, const ui::Screen& screen) final;
    [[nodiscard]] ui::Rect message_area() const final { return message_area_; }
    void covered() final { form_.forget_pointer(); }

protected:
    /// `most_units` is the size of the body where the window has room.
    Page(Shell& shell, std::string title, ui::Extent most_units);

    /// Adds the page's controls to form(). The first has the focus when the page opens.
    virtual void arrange_body(ui::Rect body, const ui::Screen& screen) = 0;
    virtual void draw_body(ui::Painter& /*painter*/, const ui::Screen& /*screen*/) {}

    [[nodiscard]] Shell& shell() const { return shell_; }
    ui::Form& form() { return form_; }

    /// Stacks `widgets` in equal rows that fill `area`.
    void add_rows(std::span<const ui::Widget> widgets, ui::Rect area, const ui::Screen& screen);

    /// The space between controls.
    static int gap(const ui::Screen& screen) { return screen.px(7, 12); }

private:
    Shell& shell_;
    std::string title_;
    ui::Extent most_units_;
    ui::Form form_;
    ui::Rect title_box_;
    ui::Rect message_area_;
};

}  // namespace fruitdrop::app
