// Fruit Drop on the game screen.
#pragma once

#include "games/fruitdrop/coach.hpp"
#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/grid_cursor.hpp"
#include "ui/double_click.hpp"

namespace fruitdrop {

class FruitView final : public BoardView {
public:
    explicit FruitView(GameScreen& screen);

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Screen& screen) override;
    void covered() override;
    /// Every device removes fruit through here. Returns whether a group went.
    bool press(std::optional<Cell> cell, bool selects_first);

    void show(const Change& change) override;
    void show_hint() override;

    [[nodiscard]] GridLayout grid_in(ui::Rect area, const ui::Screen& screen) const override {
        return fruit_grid(game(), area, screen);
    }
    Buttons tools() override;
    void adjust_buttons(Buttons& buttons) override;
    ui::Button rewind_button();

    void draw(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_details(ui::Painter& painter, const ui::Screen& screen, ui::Rect card) override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    void sum_up(Verdict& verdict, Summary& summary) const override;
    [[nodiscard]] std::string subtitle() const override;
    [[nodiscard]] std::string window_caption() const override { return std::to_string(game().count()); }
    [[nodiscard]] FileToSave file_to_save() const override { return {"", ".txt", game().text()}; }
    [[nodiscard]] ui::Time settles_at() const override { return board_.settles_at(); }
    [[nodiscard]] ui::Time next_change() const override {
        return std::min(BoardView::next_change(), board_.next_change());
    }

    [[nodiscard]] const FruitGame& game() const { return game_as<FruitGame>(); }
    /// The group that `cell` would remove. It is empty for a lone fruit.
    [[nodiscard]] Group group_at(std::optional<Cell> cell) const;

    Coach& coach_;
    GridCursor cursor_{grid(), GridCursor::Edges::Stop};
    /// This is a cell of the group that the first of two presses has picked.
    std::optional<Cell> selected_;
    ui::DoubleClickGuard double_click_;
    Group hinted_;
    FruitBoard board_;
    TileArt count_art_;
    ui::Tween shown_score_;
    /// The marked group's label goes on the score card when the board has no room for it.
    std::string unplaced_label_;
};

}  // namespace fruitdrop
