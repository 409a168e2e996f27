// What the analysis page says of one move: in the game, on a branch, or in a practice.
#pragma once

#include "games/fruitdrop/explain/reason_words.hpp"
#include "games/fruitdrop/review/practice.hpp"
#include "games/fruitdrop/view/analysis/analysis_note.hpp"

namespace fruitdrop {

/// Compares the move that was played with a better one. The analysis must stand before a move that lost
/// something.
AnalysisNote note_on_loss(const Analysis& analysis, KindNames names);

AnalysisNote note_on_position(const Analysis& analysis, KindNames names);

/// The practice must not be done.
AnalysisNote note_on_practice(const Practice& practice, const Analysis& analysis, KindNames names);

}  // namespace fruitdrop
