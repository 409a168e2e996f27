// The ladder of puzzles.
#pragma once

#include <set>

#include "shell/screen/page.hpp"

namespace fruitdrop::app {

/// The puzzle being played, if one is.
const Puzzle* present_puzzle(const Shell& shell);

std::string goal_text(const Puzzle& puzzle);

/// Puzzles are numbered from 1.
void open_puzzle(Shell& shell, int number);

class PuzzlesPage final : public Page {
public:
    explicit PuzzlesPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;

    std::set<int> solved_;
    ui::Rect progress_box_;
};

}  // namespace fruitdrop::app
