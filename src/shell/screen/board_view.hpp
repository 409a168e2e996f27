// One game's part of its screen: the board, and a description of the panel beside it. The calls below are in
// the order of a frame, and only those for input and update may change the game or make a sound.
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
    /// The room that the view needs is larger than the board's card if it shows something beside the board.
    ui::Rect room = grid.card();
};

/// While a game in real time is Running, no stray key may lead away from it. Paused stops its clock.
enum class Pace { ByTurns, Running, Paused };

class BoardView {
public:
    explicit BoardView(GameScreen& screen);
    virtual ~BoardView() = default;
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;

    // Handles a key or a controller's button, and returns whether it was for the board.
    /// Returns whether the command was for the board.
    virtual bool handle_command(const ui::Command& command) = 0;
    virtual void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) = 0;
    virtual void handle_digit(ui::Digit /*digit*/) {}
    /// Pauses the game when the player is about to leave it, or can no longer reach the board. `is_covered`
    /// says that a page or another game has come in front of it.
    virtual void pause(bool /*is_covered*/) {}

    // Starts the board's motion and sound for a change that has already been made.
    /// Starts the board's motion and sound for a change that has already been made.
    virtual void show(const Change& change) = 0;
    /// Shows the hint that the advisor has ready.
    virtual void show_hint() {}
    /// Brings up to date whatever runs by the clock.
    virtual void update() {}
    /// Gives the sound, the message and the confetti of a game that has just ended or become stuck.
    virtual void show_ending(const Change& change);
    void celebrate();
    void end_effects() { effects_.clear(); }

    // Lays out the largest board that fits in `area`.
    /// The largest board that fits in `area`.
    [[nodiscard]] virtual BoardPlace place_in(ui::Rect area, const ui::Viewport& viewport) const = 0;
    void set_place(const BoardPlace& place) { place_ = place; }
    /// Lays out whatever is not on the grid, once the board has its place.
    virtual void lay_out(const ui::Viewport& /*viewport*/) {}

    // Describes the panel without changing anything. An override starts from the base class's panel, and
    // alters what is particular to its game.
    /// A view starts from this class's panel, and changes what is particular to its game.
    [[nodiscard]] virtual Panel panel();
    /// Says in words what is under the cursor or the pointer. The text is empty if they are on nothing.
    [[nodiscard]] virtual std::string cursor_words() const = 0;

    virtual void draw(ui::Painter& painter, const ui::Viewport& viewport) = 0;
    void draw_effects(ui::Painter& painter, const ui::Viewport& viewport);
    /// Returns when the board must be drawn again if nothing happens.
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
