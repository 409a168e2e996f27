// Where the parts of the analysis page go, and how its cards look.
#pragma once

#include "games/fruitdrop/review/analysis.hpp"
#include "games/fruitdrop/view/analysis/analysis_note.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop {

struct AnalysisLayout {
    ui::Rect title;
    ui::Rect back;
    ui::Rect caption;
    ui::Rect board;
    /// The note's two cards share this area, and take only as much of it as they need.
    ui::Rect note;
    /// The chart lies between the buttons that step back and on. A page without it gives them no height.
    ui::Rect step_back;
    ui::Rect chart;
    ui::Rect step_on;
    ui::Rect other_buttons;
    ui::Rect main_button;
};

AnalysisLayout lay_out_analysis(const ui::Viewport& viewport, bool has_chart);

/// Charts the best result that was within reach after each move, and marks the blamed moves and the lessons.
void draw_review_chart(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                       const Analysis& analysis);

void draw_analysis_note(ui::Painter& painter, const ui::Viewport& viewport, AppContext& context,
                        const AnalysisLayout& layout, const AnalysisNote& note);

}  // namespace fruitdrop
