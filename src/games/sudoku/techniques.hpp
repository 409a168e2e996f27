// The deductions that a person makes. Hints give them, and levels are graded by them.
#pragma once

#include <optional>

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Easiest first.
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
    /// The digits that it is about.
    Digits digits = 0;
    /// The cells that force it.
    std::vector<Index> reasons{};
    /// A single fills this cell. The others strike out candidates.
    std::optional<Index> fills{};
    std::vector<Strike> strikes{};
    /// Where it is found in one of kUnits.
    std::size_t unit = 0;
};

/// One that needs the easiest technique, if any applies.
std::optional<Deduction> next_deduction(const Grid& grid, const Candidates& candidates);

/// The hardest technique that solving `puzzle` needs. None if they are not enough.
std::optional<Technique> hardest_needed(Grid puzzle);

}  // namespace fruitdrop::sudoku
