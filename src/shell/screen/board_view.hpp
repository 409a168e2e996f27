// One game's part of its screen: the board, and a description of the panel beside it. The calls below are in
// the order of a frame, and only those for input and update may change the game or make a sound.
#pragma once

#include "engine/session.hpp"
#include "shell/art/effects.hpp"
#include "shell/art/goal_flights.hpp"
#include "shell/art/shower.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

class GameScreen;

/// While a game in real time is Running, no stray key may lead away from it. Paused stops its clock.
enum class Pace { ByTurns, Running, Paused };

class BoardView {
public:
    explicit BoardView(GameScreen& screen);
    virtual ~BoardView() = default;
    BoardView(const BoardView&) = delete;
    BoardView& operator=(const BoardView&) = delete;

    /// Handles a key or a controller's button, and returns whether it was for the board.
    virtual bool handle_command(const ui::Command& command) = 0;
    virtual void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) = 0;
    virtual void handle_digit(ui::Digit /*digit*/) {}
    /// Pauses the game when the player is about to leave it, or can no longer reach the board. `is_covered`
    /// says that a page or another game has come in front of it.
    virtual void pause(bool /*is_covered*/) {}

    /// Ends at once whatever is being shown before the ending card.
    virtual void hurry() {}

    /// Starts the board's motion and sound for a change that has already been made.
    virtual void show(const Change& change) = 0;
    /// Shows the hint that the advisor has ready.
    virtual void show_hint() {}
    /// Brings up to date whatever runs by the clock.
    virtual void update() {}
    /// Brings up the ending of a game that has just ended or become stuck.
    virtual void show_ending(const Change& change);
    /// Showers the whole window with fruit and confetti, once `delay` has passed.
    void celebrate(Celebration size = Celebration::Usual, ui::Time delay = {});
    void end_effects();

    /// Lays out the largest board that fits in `area`.
    [[nodiscard]] virtual GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const = 0;
    void set_grid(const GridLayout& grid) { grid_ = grid; }
    /// Lays out whatever is not on the grid, once the board has its place.
    virtual void lay_out(const ui::Viewport& /*viewport*/) {}

    /// Describes the panel without changing anything. An override starts from the base class's panel, and
    /// alters what is particular to its game.
    [[nodiscard]] virtual Panel panel();
    /// Names the painting that this part of the game is played in, or is empty for the usual one.
    [[nodiscard]] virtual std::string place() const { return ""; }
    /// Returns what the ending card says, or nullopt while the board is being played.
    [[nodiscard]] virtual std::optional<Ending> ending() const;
    /// Says in words what is under the cursor or the pointer. The text is empty if they are on nothing.
    [[nodiscard]] virtual std::string cursor_words() const = 0;
    /// Says what the latest move did, where the words under the cursor do not.
    [[nodiscard]] virtual std::string move_words() const { return ""; }
    /// Puts a goal into words that need no picture beside them.
    [[nodiscard]] virtual std::string goal_words(const Goal& goal) const { return goal_text(goal); }

    virtual void draw(ui::Painter& painter, const ui::Viewport& viewport) = 0;
    /// Draws what flies over the whole window, and so is called after everything else has been drawn.
    void draw_effects(ui::Painter& painter, const ui::Viewport& viewport);
    /// Returns when the board must be drawn again if nothing happens.
    [[nodiscard]] virtual ui::Time next_change() const;

    /// Counts the things that have left the board for a goal's counter, and have yet to land on it.
    [[nodiscard]] int in_flight_to(std::size_t goal) const {
        return flights_.in_flight_to(goal, context_.now);
    }
    /// Returns when something last landed on a goal's counter, or a time long ago. Frames keep coming for
    /// 400 ms after a landing.
    [[nodiscard]] ui::Time last_landing(std::size_t goal) const {
        return flights_.last_landing(goal, context_.now);
    }

    [[nodiscard]] const GridLayout& grid() const { return grid_; }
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
    /// Draws the bursts that pop() has started. A view whose board has effects of its own adds those.
    virtual void draw_pops(ui::Painter& painter, const ui::Viewport& viewport);
    [[nodiscard]] std::string preference(const std::string& key) const;

    GameScreen& screen_;
    AppContext& context_;
    /// A view changes the game only through `screen_`.
    const Session& session_;
    Pace pace_ = Pace::ByTurns;
    GoalFlights flights_{context_.assets};

private:
    GridLayout grid_;
    ui::Time moving_until_{0};
    Effects effects_{context_.assets};
    Shower shower_{context_.assets};
};

/// Gives three stars for a count at or under `best`, two at or under `good`, and otherwise one.
int stars_for_count(int count, int best, int good);

}  // namespace fruitdrop
