#pragma once

#include "games/sudoku/sudoku.hpp"
#include "games/sudoku/techniques.hpp"

namespace fruitdrop::sudoku {

struct Hint {
    enum class Type {
        WrongDigit,
        /// The cell's true digit has been struck out, or is missing from its pencil marks.
        LostCandidate,
        Deduction,
        /// No technique applies, so the hint gives a cell's digit from the solution.
        Reveal,
    };

    Type type = Type::Deduction;
    /// The hint acts on this cell first.
    Index cell = 0;
    /// Following the hint makes these edits.
    Edits edits{};
    Deduction deduction{};
    /// The hint's reasoning starts from these candidates.
    Candidates candidates{};
};

/// Gives a hint for a position that is not yet won. The player sees `marks`, and `moves` led to it.
Hint hint_for(const Position& position, const Candidates& marks = {}, std::span<const Edits> moves = {});

}  // namespace fruitdrop::sudoku
