// What the analysis page says and marks at one time.
#pragma once

#include <string>
#include <vector>

#include "engine/goal.hpp"
#include "games/fruitdrop/view/board/board_marks.hpp"
#include "shell/art/panel.hpp"

namespace fruitdrop {

/// One part of an account: a cause of lost points, or a goal.
struct NoteRow {
    /// The row borrows the picture of this goal.
    Goal picture;
    std::string words;
    std::string figure;
    Tone tone = Tone::Plain;
};

struct AnalysisNote {
    std::string heading;
    Tone tone = Tone::Plain;
    /// The figures stand side by side, to be compared.
    std::vector<FigureRow> figures{};
    std::vector<NoteRow> rows{};
    /// The advice has a card of its own.
    std::string advice{};
    /// The caption stands over the board, and says what its marks mean.
    std::string caption{};
    BoardMarks marks{};
};

}  // namespace fruitdrop
