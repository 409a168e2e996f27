// The analysis page's first screen: where the points or the goals went, and what to do next time.
#pragma once

#include <optional>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/explain/reason_words.hpp"
#include "games/fruitdrop/review/analysis.hpp"
#include "games/fruitdrop/view/analysis/analysis_note.hpp"

namespace fruitdrop {

/// Returns the kind that the hints of this try kept or, if there were none, that the solver's game keeps.
std::optional<Kind> kind_advised_by(const Coach& coach);

/// Sums up the game, and takes the analysis to the position that the note marks. `advised` is the kind that
/// the coach last told the player to keep.
AnalysisNote sum_up(Analysis& analysis, std::optional<Kind> advised, KindNames names);

}  // namespace fruitdrop
