// The last step of an outcome, which is the same for a classic board and for one with pieces.
#pragma once

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

/// Fills in the bonus, the penalty and the score of an outcome whose other fields are set.
inline Outcome with_score(Outcome result, const Board& board, const Rules& rules) {
    if (result.cleared) result.bonus = rules.clear_bonus;
    if (result.over) result.penalty = penalty_for(board, rules);
    result.score = result.points + result.bonus - result.penalty;
    return result;
}

}  // namespace fruitdrop
