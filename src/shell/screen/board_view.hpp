// One game's part of its screen: the board, and what it adds to the panel. GameScreen calls it in the order
// of a frame, and only the calls of the first two stages may change the game or make a sound.
#pragma once

#include "engine/session.hpp"
#include "shell/art/effects.hpp"
#include "shell/art/panel.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/play_layout.hpp"
#include "ui/form.hpp"

namespace fruitdrop {

class GameScreen;

using Buttons = std::vector<ui::Button>;

/// Puts `button` in the place of the one whose key is that of `action`, if there is one.
void replace_button(Buttons& buttons, ui::Action action, ui::Button button);

struct FileToSave {
    /// The date and a number follow this in the file's name.
    std::string prefix;
    std::string ending;
    std::string text;
};

class BoardView {
public:
    explicit BoardView(GameScreen& screen);
    virtual ~BoardView() = default;
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;

    // Input.
    /// Returns whether the command was for the board.
    virtual bool handle_command(const ui::Command& command) = 0;
    virtual void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) = 0;
    virtual void handle_digit(ui::Digit /*digit*/) {}
    /// The player has opened a photo. This is called only for a type that takes pictures.
    virtual void use_own_picture() {}
    /// The player is about to leave the game, or can no longer reach the board.
    virtual void pause() {}
    /// A page or another game has come in front of the board.
    virtual void covered() {}

    // Update.
    /// Starts the board's motion and sound for a change that has already been made.
    virtual void show(const Change& change) = 0;
    /// Shows the hint that the advisor has ready.
    virtual void show_hint() {}
    /// Brings up to date whatever runs by the clock.
    virtual void update() {}
    /// Gives the sound, the message and the confetti of a game that has just ended or stuck.
    virtual void show_ending(const Change& change);
    void celebrate();
    void end_effects() { effects_.clear(); }

    // Layout.
    /// The largest board that fits in `area`. Effects are placed on this grid.
    [[nodiscard]] virtual GridLayout grid_in(ui::Rect area, const ui::Viewport& viewport) const = 0;
    /// The part of `area` that it needs, which is more than the board's card if it shows something beside
    /// that.
    [[nodiscard]] virtual ui::Rect room_in(ui::Rect area, const ui::Viewport& viewport) const {
        return grid_in(area, viewport).card();
    }
    void set_grid(const GridLayout& grid) { grid_ = grid; }
    /// Lays out whatever is not on the grid, and may add controls to `form`.
    virtual void lay_out(const PlayLayout& /*layout*/, ui::Form& /*form*/, const ui::Viewport& /*viewport*/) {
    }
    /// The one or two buttons at the top of the panel, or none.
    virtual Buttons tools() { return {}; }
    /// Each may change the buttons that every game has.
    virtual void adjust_buttons(Buttons& /*buttons*/) {}
    virtual void adjust_links(Buttons& /*links*/) {}
    /// Whether its score card has the bar with stars.
    [[nodiscard]] virtual bool has_stars() const { return false; }
    /// Whether it shows the end of a game itself. The panel then keeps its card and its tools.
    [[nodiscard]] virtual bool has_own_ending() const { return false; }

    // Drawing.
    virtual void draw(ui::Painter& painter, const ui::Viewport& viewport) = 0;
    void draw_effects(ui::Painter& painter, const ui::Viewport& viewport);
    /// This lies over the confetti.
    virtual void draw_ending(ui::Painter& /*painter*/, const ui::Viewport& /*viewport*/) {}
    /// Whether a goal that is still open is known to be lost.
    [[nodiscard]] virtual bool is_out_of_reach(std::size_t /*goal*/) const { return false; }
    /// Draws the game's own card, which the summary replaces once the game is over.
    virtual void draw_details(ui::Painter& /*painter*/, const ui::Viewport& /*viewport*/, ui::Rect /*card*/) {
    }
    /// Returns whether it has drawn something in the place of both the score card and its own.
    virtual bool draw_over_cards(ui::Painter& /*painter*/, const ui::Viewport& /*viewport*/,
                                 ui::Rect /*cards*/) {
        return false;
    }
    /// Adds the bar and the bottom line to the score card.
    virtual void fill_in(ScoreCard& /*card*/, const ui::Palette& /*palette*/) const {}
    /// Adds any stars, and the first line of the summary.
    virtual void sum_up(Verdict& /*verdict*/, Summary& /*summary*/) const {}
    /// A few sentences that take the score card's place.
    [[nodiscard]] virtual std::string notice() const { return ""; }
    /// Says what sort of board this is, under the game's title.
    [[nodiscard]] virtual std::string subtitle() const;
    /// What follows the program's name in the window's title.
    [[nodiscard]] virtual std::string window_caption() const { return tr(session_.type().facts.title); }

    [[nodiscard]] const GridLayout& grid() const { return grid_; }
    [[nodiscard]] virtual FileToSave file_to_save() const;
    /// The clock stops while a game that runs in real time is paused.
    [[nodiscard]] virtual bool is_paused() const { return false; }
    /// Whether a game in real time is under way, so that no stray key may lead away from it.
    [[nodiscard]] virtual bool is_running() const { return false; }
    /// When the board must be drawn again if nothing happens.
    [[nodiscard]] virtual ui::Time next_change() const;

protected:
    template <typename AnyGame>
    [[nodiscard]] const AnyGame& game_as() const {
        return static_cast<const AnyGame&>(session_.game());
    }

    /// Asks for frames until an animation of the usual `length` has ended, and returns its real length.
    ui::Time animate(ui::Time length);
    /// Glides `tween` to `target`, and asks for the frames.
    void glide(ui::Tween& tween, double target, ui::Time length);
    /// Starts a burst of juice from `cells` of the grid.
    void pop(const Group& cells, Kind kind, int points = 0);
    [[nodiscard]] std::string preference(const std::string& key) const;

    GameScreen& screen_;
    AppContext& context_;
    /// A view changes the game only through `screen_`.
    const Session& session_;

private:
    GridLayout grid_;
    ui::Time moving_until_{0};
    Effects effects_;
    TileArt effect_art_;
};

/// Gives three stars for a count at or under `best`, two at or under `good`, and otherwise one.
int stars_for_count(int count, int best, int good);

}  // namespace fruitdrop
