// Par is the solver's score on a board, against which the player's score is measured.
#pragma once

#include <optional>
#include <stop_token>

#include "engine/measure.hpp"
#include "games/fruitdrop/search/evaluation.hpp"

namespace fruitdrop {

struct Par {
    /// The solver's game from the start, whose value is the par.
    Evaluation best{};
    store::StarMarks star_marks{};
};

/// The search has a fixed number of nodes, so par is the same on every machine. A refill style has no par,
/// and a search that was stopped gives none.
std::optional<Par> find_par(const FruitGame& game, const std::stop_token& stop = {});

}  // namespace fruitdrop
