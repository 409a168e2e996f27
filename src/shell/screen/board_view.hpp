// One game's part of its screen: the board, and a description of the panel beside it. GameScreen makes the
// calls in the order of a frame, and only those of the first two stages may change the game or make a sound.
#pragma once

#include "engine/session.hpp"
#include "shell/art/effects.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

class GameScreen;

/// Where a board goes within an area.
struct BoardPlace {
    /// Effects are placed on this grid.
    GridLayout grid;
    /// The part of the area that the view needs, which is more than the board's card if it shows something
    /// beside that.
    ui::Rect room = grid.card();
};

/// A game in real time is either running, when no stray key may lead away from it, or paused, when its clock
/// stops.
enum class Pace { ByTurns, Running, Paused };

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
    /// The player is about to leave the game, or can no longer reach the board. `is_covered` says that a page
    /// or another game has come in front of it.
    virtual void pause(bool /*is_covered*/) {}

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
    /// The largest board that fits in `area`.
    [[nodiscard]] virtual BoardPlace place_in(ui::Rect area, const ui::Viewport& viewport) const = 0;
    void set_place(const BoardPlace& place) { place_ = place; }
    /// Lays out whatever is not on the grid, once the board has its place.
    virtual void lay_out(const ui::Viewport& /*viewport*/) {}

    // Description. These change nothing, but the panel's buttons may do so when they are pressed.
    /// A view starts from this class's panel, and changes what is particular to its game.
    [[nodiscard]] virtual Panel panel();
    /// Says in words what is under the cursor or the pointer. It is empty if they are on nothing.
    [[nodiscard]] virtual std::string cursor_words() const = 0;

    // Drawing.
    virtual void draw(ui::Painter& painter, const ui::Viewport& viewport) = 0;
    void draw_effects(ui::Painter& painter, const ui::Viewport& viewport);
    /// When the board must be drawn again if nothing happens.
    [[nodiscard]] virtual ui::Time next_change() const;

    [[nodiscard]] const GridLayout& grid() const { return place_.grid; }
    [[nodiscard]] ui::Rect room() const { return place_.room; }
    [[nodiscard]] Pace pace() const { return pace_; }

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
    Pace pace_ = Pace::ByTurns;

private:
    BoardPlace place_;
    ui::Time moving_until_{0};
    Effects effects_;
    TileArt effect_art_;
};

/// Gives three stars for a count at or under `best`, two at or under `good`, and otherwise one.
int stars_for_count(int count, int best, int good);

}  // namespace fruitdrop
