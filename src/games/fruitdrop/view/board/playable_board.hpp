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
    /// It takes moves, and so shows what the pointer or the cursor is on.
    bool is_live = true;
    bool has_focus = true;
};

/// Each call takes the game that is on the board.
class PlayableBoard {
public:
    /// `grid` must outlive the board. `play` returns whether the move was made.
    PlayableBoard(AppContext& context, const GridLayout& grid, std::function<bool(Cell)> play)
        : context_(context), grid_(grid), play_(std::move(play)) {}

    /// Returns whether the command was for the board.
    bool handle_command(const ui::Command& command, const BoardInPlay& game);
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport, const BoardInPlay& game);
    void covered();

    void show(Change::Type change, const MoveEvents& events, const BoardInPlay& game);
    void place_cursor(Cell cell);
    void show_cursor();
    void hide_cursor() { cursor_.hide(); }

    /// What the player is pointing at joins `marks`.
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const BoardInPlay& game, BoardState state,
              BoardMarks marks = {});
    /// The size and points of the group that is pointed at, if they cannot be shown beside it on the board.
    [[nodiscard]] std::string label_off_board(const BoardInPlay& game, const BoardMarks& marks,
                                              const ui::Viewport& viewport) const;
    [[nodiscard]] std::string cursor_words(const BoardInPlay& game) const;

    [[nodiscard]] ui::Time settles_at() const { return board_.settles_at(); }
    [[nodiscard]] ui::Time next_change() const { return board_.next_change(); }

private:
    /// Every device removes fruit through here. Returns whether a group went.
    bool press(std::optional<Cell> cell, bool selects_first, const BoardInPlay& game);
    [[nodiscard]] Group aimed_group(const BoardInPlay& game) const;
    [[nodiscard]] std::optional<ui::Rect> label_place(const Group& group, const Rules& rules,
                                                      const BoardMarks& marks,
                                                      const ui::Viewport& viewport) const;

    AppContext& context_;
    const GridLayout& grid_;
    std::function<bool(Cell)> play_;
    GridCursor cursor_{grid_, GridCursor::Edges::Stop};
    /// This is a cell of the group that the first of two presses has picked.
    std::optional<Cell> selected_;
    ui::DoubleClickGuard double_click_;

    FruitBoard board_{context_};
};

}  // namespace fruitdrop
