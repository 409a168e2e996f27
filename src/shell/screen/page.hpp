// A screen with a title, a Back button and controls, which opens in front of a game.
#pragma once

#include <span>
#include <string>

#include "base/translate.hpp"
#include "shell/screen/app_context.hpp"
#include "ui/form.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

class Page {
public:
    virtual ~Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    // These are the four stages of a frame. Only the first two may change anything.
    virtual void handle(const ui::Input& input, const ui::Viewport& viewport) {
        form_.handle(input, viewport);
    }
    virtual void update() {}
    void lay_out(const ui::Viewport& viewport);
    void draw(ui::Painter& painter, const ui::Viewport& viewport);

    /// When it must be drawn again if nothing happens.
    [[nodiscard]] virtual ui::Time next_change() const { return ui::kNever; }
    [[nodiscard]] const ui::MessageAreas& message_areas() const { return message_areas_; }
    [[nodiscard]] const std::vector<ui::Control>& controls() const { return form_.controls(); }
    /// Another page has opened in front of this one.
    void covered() { form_.forget_pointer(); }

protected:
    /// `most_units` is the size of the body where the window has room.
    Page(AppContext& context, std::string title, ui::Extent most_units);

    /// Adds the page's controls to form(). The first has the focus when the page opens.
    virtual void lay_out_body(ui::Rect body, const ui::Viewport& viewport) = 0;
    virtual void draw_body(ui::Painter& /*painter*/, const ui::Viewport& /*viewport*/) {}
    [[nodiscard]] virtual bool has_back_button() const { return true; }

    [[nodiscard]] AppContext& context() const { return context_; }
    ui::Form& form() { return form_; }

    /// Whether the store has written anything since the last call. No page waits for the writer: it shows
    /// what is stored, and reads again when this is true.
    bool store_has_changed();

    void set_title(std::string title) { title_ = std::move(title); }
    /// The room for the title, which is what the buttons beside it leave.
    ui::Rect& header() { return title_box_; }
    [[nodiscard]] const ui::Rect& header() const { return title_box_; }
    void add_to_header(const ui::Button& button, const ui::Viewport& viewport);

    /// Parts `area` into so many columns and rows, and sets `buttons` in them in reading order.
    void add_grid(std::span<const ui::Button> buttons, ui::Rect area, ui::Extent cells, int spacing);
    /// Sets `buttons` side by side in equal columns that fill `area`.
    void add_row(std::span<const ui::Button> buttons, ui::Rect area, const ui::Viewport& viewport);
    /// Stacks `widgets` in equal rows that fill `area`.
    void add_rows(std::span<const ui::Widget> widgets, ui::Rect area, const ui::Viewport& viewport);

    /// The space between controls.
    static int gap(const ui::Viewport& viewport) { return viewport.px(7, 12); }

private:
    AppContext& context_;
    std::string title_;
    ui::Extent most_units_;
    ui::Form form_;
    ui::Rect title_box_;
    ui::MessageAreas message_areas_;
    std::optional<store::Revision> seen_;
};

/// `title`, after the name of the game that the page is for.
std::string titled_for_game(const GameScreen& game, const std::string& title);

}  // namespace fruitdrop
