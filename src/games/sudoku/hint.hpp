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
        /// No technique applies.
        Reveal,
    };

    Type type = Type::Deduction;
    /// Where it acts first.
    Index cell = 0;
    /// What following it does.
    Edits edits{};
    Deduction deduction{};
    /// The candidates that its reasoning starts from.
    Candidates candidates{};
};

/// `position` is not yet won, `marks` are the pencil marks that the player sees, and `moves` led to it.
Hint hint_for(const Position& position, const Candidates& marks = {}, std::span<const Edits> moves = {});

}  // namespace fruitdrop::sudoku
