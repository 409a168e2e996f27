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

    // Of a frame's four stages, only input and update may change anything. Layout and drawing may not.
    virtual void handle(const ui::Input& input, const ui::Viewport& viewport) {
        form_.handle(input, viewport);
    }
    virtual void update() {}
    void lay_out(const ui::Viewport& viewport);
    void draw(ui::Painter& painter, const ui::Viewport& viewport);

    /// Names the painting behind the page, which is usually the one behind its game.
    [[nodiscard]] virtual std::string place() const;
    /// A page that takes text gets what is typed, in place of the commands of those keys.
    [[nodiscard]] virtual bool takes_text() const { return false; }
    /// Returns when the page must be drawn again if nothing happens.
    [[nodiscard]] virtual ui::Time next_change() const { return ui::kNever; }
    [[nodiscard]] const ui::MessageAreas& message_areas() const { return message_areas_; }
    [[nodiscard]] const std::vector<ui::Control>& controls() const { return form_.controls(); }
    [[nodiscard]] std::optional<std::size_t> focus() const { return form_.focus(); }
    [[nodiscard]] const std::string& title() const { return title_; }
    /// Tells the page that another has opened in front of it.
    void covered() { form_.forget_pointer(); }

protected:
    /// `most_units` is the size of the body where the window has room.
    Page(AppContext& context, std::string title, ui::Extent most_units);

    /// Adds the page's controls to form(). The first has the focus when the page opens.
    virtual void lay_out_body(ui::Rect body, const ui::Viewport& viewport) = 0;
    virtual void draw_body(ui::Painter& /*painter*/, const ui::Viewport& /*viewport*/) {}
    [[nodiscard]] virtual bool has_back_button() const { return true; }
    /// A page with no sheet lies straight on the painting, and so must put all its text on cards.
    [[nodiscard]] virtual bool has_sheet() const { return true; }
    /// Whether the controls show their keys even before the keyboard has been used.
    [[nodiscard]] virtual bool shows_keys() const { return false; }

    [[nodiscard]] AppContext& context() const { return context_; }
    ui::Form& form() { return form_; }

    /// Whether the store has written anything since the last call. No page waits for the writer: it shows
    /// what is stored, and reads again when this is true.
    bool store_has_changed();

    void set_title(std::string title) { title_ = std::move(title); }
    /// Returns the room that the buttons at the top leave for the title.
    ui::Rect& header() { return title_box_; }
    [[nodiscard]] const ui::Rect& header() const { return title_box_; }
    void add_to_header(const ui::Button& button, const ui::Viewport& viewport);

    /// Divides `area` into columns and rows, and places `buttons` in them in reading order.
    void add_grid(std::span<const ui::Button> buttons, ui::Rect area, ui::Extent cells, int spacing);
    /// Sets `buttons` side by side in equal columns that fill `area`.
    void add_row(std::span<const ui::Button> buttons, ui::Rect area, const ui::Viewport& viewport);
    /// Stacks `widgets` in equal rows that fill `area`.
    void add_rows(std::span<const ui::Widget> widgets, ui::Rect area, const ui::Viewport& viewport);

    /// Returns the space between controls, in pixels.
    static int gap(const ui::Viewport& viewport) { return viewport.px(7, 12); }

private:
    AppContext& context_;
    std::string title_;
    ui::Extent most_units_;
    ui::Form form_;
    ui::Rect sheet_;
    ui::Rect title_box_;
    ui::MessageAreas message_areas_;
    std::optional<store::Revision> seen_;
};

/// Puts the name of the game that a page is for in front of `title`.
std::string titled_for_game(const GameScreen& game, const std::string& title);

}  // namespace fruitdrop
