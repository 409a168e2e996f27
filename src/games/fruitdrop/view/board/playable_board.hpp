// The board on which the player pops fruit, with any device.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "shell/screen/grid_cursor.hpp"
#include "ui/double_click.hpp"

namespace fruitdrop {

struct BoardState {
    /// A live board accepts moves, and highlights the group under the pointer or the cursor.
    bool is_live = true;
    bool has_focus = true;
};

/// The board holds no game of its own, so each call is given the game to show.
class PlayableBoard {
public:
    /// `grid` must outlive the board. `play` returns whether the move was made.
    PlayableBoard(AppContext& context, const GridLayout& grid, std::function<bool(Cell)> play)
        : context_(context), grid_(grid), play_(std::move(play)) {}

    /// Returns whether the command was for the board.
    bool handle_command(const ui::Command& command, const BoardInPlay& game);
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport, const BoardInPlay& game);
    void covered();

    /// Returns the things that are collected, which the caller must show.
    std::vector<Departure> show(Change::Type change, const MoveEvents& events, const BoardInPlay& game,
                                const IsCollected& is_collected = collects_nothing);
    /// Puts the cursor on the first move to a payoff, and previews the later ones.
    void lead_to(const Payoff& payoff, const BoardInPlay& game);
    void show_cursor();

    /// Draws the board with `marks`, and also marks the group that the player points at.
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const BoardInPlay& game, BoardState state,
              BoardMarks marks = {});
    void draw_effects(ui::Painter& painter, const ui::Viewport& viewport) {
        board_.draw_effects(painter, viewport, grid_);
    }
    /// Returns the size and points of the group pointed at, if the board has no room for that label.
    [[nodiscard]] std::string label_off_board(const BoardInPlay& game, const BoardMarks& marks,
                                              const ui::Viewport& viewport) const;
    [[nodiscard]] std::string cursor_words(const BoardInPlay& game) const;

    [[nodiscard]] ui::Time seen_at() const { return board_.seen_at(); }
    [[nodiscard]] ui::Time next_change() const { return board_.next_change(); }

private:
    /// Handles a press on a cell from any device, and returns whether a group was removed.
    bool press(std::optional<Cell> cell, bool selects_first, const BoardInPlay& game);
    [[nodiscard]] std::optional<Struck> strike_to_mark(const BoardInPlay& game,
                                                       const BoardMarks& marks) const;
    [[nodiscard]] std::optional<ui::Rect> label_place(const Struck& struck, const FruitPosition& position,
                                                      const BoardMarks& marks,
                                                      const ui::Viewport& viewport) const;

    AppContext& context_;
    const GridLayout& grid_;
    std::function<bool(Cell)> play_;
    GridCursor cursor_{grid_, GridCursor::Edges::Stop};
    /// Where a move takes two presses, the first selects the group that holds this cell.
    std::optional<Cell> selected_;
    /// Until the pointer has popped a group, a first tap says that a second one is needed.
    bool has_popped_ = false;
    ui::DoubleClickGuard double_click_;

    FruitBoard board_{context_};
};

}  // namespace fruitdrop
