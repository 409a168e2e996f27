// The deductions that a person makes. Hints give them, and levels are graded by them.
#pragma once

#include <optional>

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// The techniques are listed from the easiest to the hardest.
enum class Technique {
    HiddenSingle,
    NakedSingle,
    LockedCandidates,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    XYWing
};

struct Strike {
    Index cell = 0;
    Digits digits = 0;
};

struct Deduction {
    Technique technique = Technique::HiddenSingle;
    Digits digits = 0;
    /// These cells force the deduction.
    std::vector<Index> reasons{};
    /// A single fills this cell. The other techniques strike out candidates instead.
    std::optional<Index> fills{};
    std::vector<Strike> strikes{};
    /// A deduction that lies within one row, column or box has that unit's index in kUnits here.
    std::size_t unit = 0;
};

/// Returns a deduction by the easiest technique that applies, or nothing if none does.
std::optional<Deduction> next_deduction(const Grid& grid, const Candidates& candidates);

/// Returns the hardest technique that `puzzle` needs, or nothing if the known ones cannot solve it.
std::optional<Technique> hardest_needed(Grid puzzle);

}  // namespace fruitdrop::sudoku
