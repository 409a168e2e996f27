// Where the parts of the analysis page go, and how its cards look.
#pragma once

#include <array>

#include "games/fruitdrop/view/analysis/analysis_notes.hpp"

namespace fruitdrop {

struct AnalysisLayout {
    ui::Rect board;
    ui::Rect chart;
    ui::Rect note;
    ui::Rect figures;
    ui::Rect main_button;
    ui::Rect line_buttons;
    /// The four buttons go to the previous mistake, the previous move, the next move and the next mistake.
    std::array<ui::Rect, 4> steps;
};

AnalysisLayout lay_out_analysis(ui::Rect body, const ui::Viewport& viewport);

/// Charts the best result that was within reach after each move, and marks the blamed moves.
void draw_review_chart(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                       const Analysis& analysis);

void draw_analysis_note(ui::Painter& painter, const ui::Viewport& viewport, const AnalysisLayout& layout,
                        const AnalysisNote& note);

}  // namespace fruitdrop
