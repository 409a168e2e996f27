#pragma once

#include "games/lights/lights.hpp"
#include "shell/screen/grid_cursor.hpp"
#include "shell/screen/puzzle_scene.hpp"

namespace fruitdrop::app {

class LightsScene final : public PuzzleScene<lights::Puzzle> {
public:
    explicit LightsScene(Shell& shell);

private:
    void show(const Change& change) override;
    /// Works out the solution, and sets each lamp on its way.
    void follow(Cell origin);
    [[nodiscard]] int par() const { return progress().how.par.value(); }

    [[nodiscard]] ui::Rect well_in(ui::Rect area, const ui::Screen& screen) const override;
    void arrange_board(const ui::Screen& screen) override;
    void draw_board(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_details(ui::Painter& painter, const ui::Screen& screen) override;
    std::array<ui::Button, 2> tools() override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    void sum_up(Verdict& verdict, SummaryLine& line) const override;
    bool handle_board_command(const ui::Command& command) override;
    void handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& screen) override;

    GridLayout grid_;
    GridCursor cursor_;
    std::map<Cell, ui::Tween> glow_;
    Group solution_;
    bool shows_hint_ = false;
    bool shows_solution_ = false;
};

}  // namespace fruitdrop::app
