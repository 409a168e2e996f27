#pragma once

#include "games/sudoku/sudoku.hpp"
#include "games/sudoku/techniques.hpp"

namespace fruitdrop::sudoku {

struct Hint {
    enum class Type {
        WrongDigit,
        /// The cell's true digit has been struck out.
        WrongStrike,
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

/// `position` is not yet won, and `marks` are the pencil marks that the player sees.
Hint hint_for(const Position& position, const Candidates& marks = {});

/// Writes `digit`, and rubs it out of the marks that then see it. One that clashes leaves them alone.
Edits write_and_tidy(const Position& position, Index cell, Digit digit);

/// The same, and gives back the marks that the cell's old digit rubbed out when `moves` wrote it.
Edits rewrite_and_tidy(const Position& position, std::span<const Edits> moves, Index cell, Digit digit);

/// Sets the marks of `cell` to its candidates.
Edits mark_candidates(const Position& position, Index cell);

}  // namespace fruitdrop::sudoku
