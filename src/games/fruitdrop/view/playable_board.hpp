// The board on which the player pops fruit, with any device.
#pragma once

#include <optional>
#include <string>

#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/grid_cursor.hpp"
#include "ui/double_click.hpp"

namespace fruitdrop {

/// Each call takes the game that is on the board. Moves go to the screen.
class PlayableBoard {
public:
    /// `grid` is the view's own, and must outlive the board.
    PlayableBoard(GameScreen& screen, const GridLayout& grid) : screen_(screen), grid_(grid) {}

    /// Returns whether the command was for the board.
    bool handle_command(const ui::Command& command, const FruitGame& game);
    void handle_pointer(const ui::Pointer& pointer, const ui::Screen& screen, const FruitGame& game);
    void covered();

    void show(const Change& change, const FruitGame& game);
    /// Marks the group at `cell` until the next change, and takes the cursor there.
    void advise(Cell cell, const FruitGame& game);

    /// `guide` is marked as advice is, where there is none.
    void draw(ui::Painter& painter, const ui::Screen& screen, const FruitGame& game,
              std::optional<Cell> guide = {});
    /// The marked group's label goes on the score card when the board has no room for it.
    void add_label_to(ScoreCard& card, const ui::Palette& palette) const;

    [[nodiscard]] ui::Time settles_at() const { return board_.settles_at(); }
    [[nodiscard]] ui::Time next_change() const { return board_.next_change(); }

private:
    /// Every device removes fruit through here. Returns whether a group went.
    bool press(std::optional<Cell> cell, bool selects_first, const FruitGame& game);

    GameScreen& screen_;
    AppContext& context_ = screen_.context();
    const GridLayout& grid_;
    GridCursor cursor_{grid_, GridCursor::Edges::Stop};
    /// This is a cell of the group that the first of two presses has picked.
    std::optional<Cell> selected_;
    ui::DoubleClickGuard double_click_;
    Group advised_;
    FruitBoard board_{context_};
    std::string unplaced_label_;
};

}  // namespace fruitdrop
