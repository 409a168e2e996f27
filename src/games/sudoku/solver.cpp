#include "games/sudoku/solver.hpp"

#include <utility>

#include "games/sudoku/bands.hpp"

namespace fruitdrop::sudoku {
namespace {

using Bands = std::array<Band, kBands>;

/// Digits count from 0 here.
struct State {
    /// Holds where each digit may still go. A cell that is no longer open may linger here.
    std::array<Bands, kSide> possible{};
    /// Holds the cells where each digit has been placed.
    std::array<Bands, kSide> placed{};
    /// Holds each digit's open cells as they were when its band was last worked through.
    std::array<Bands, kSide> seen{};
    Bands open{};

    /// Rules the digit out of the cell's row and box. The next deduce() draws the other consequences.
    void choose(std::size_t digit, std::size_t band, unsigned cell) {
        possible[digit][band] &= ~kBandPeers[cell];
    }
};

enum class Effect { None, Some, Contradiction };

/// Applies locked candidates and hidden singles to one digit in one band. Returns false at a contradiction.
[[gnu::always_inline]] inline bool work_through(State& state, std::size_t digit, std::size_t band,
                                                Band open_cells) {
    Band cells = open_cells | state.placed[digit][band];
    cells &=
        kPossibleCells[kBoxesOfRow[cells & kFirstRow] | unsigned{kBoxesOfRow[cells >> 9U & kFirstRow]} << 3U |
                       unsigned{kBoxesOfRow[cells >> 18U]} << 6U];
    if (cells == 0) return false;
    const Band left = kLeftToOtherBands[(cells | cells >> 9U | cells >> 18U) & kFirstRow];
    state.possible[digit][(band + 1) % kBands] &= left;
    state.possible[digit][(band + 2) % kBands] &= left;
    const Band placed = kIfSingle[cells & kFirstRow] | Band{kIfSingle[cells >> 9U & kFirstRow]} << 9U |
                        Band{kIfSingle[cells >> 18U]} << 18U;
    state.placed[digit][band] = placed;
    state.open[band] &= ~placed;
    state.seen[digit][band] = state.possible[digit][band] = cells & ~placed;
    return true;
}

Effect work_through_changes(State& state) {
    Effect effect = Effect::None;
#pragma GCC unroll 27
    for (std::size_t word = 0; word < kSide * kBands; ++word) {
        const std::size_t digit = word / kBands;
        const std::size_t band = word % kBands;
        const Band open_cells = state.possible[digit][band] & state.open[band];
        if (open_cells == state.seen[digit][band]) continue;
        if (!work_through(state, digit, band, open_cells)) return Effect::Contradiction;
        effect = Effect::Some;
    }
    return effect;
}

/// Chooses the digit of each cell with one candidate, and puts the cells with two in `pairs`.
Effect choose_naked_singles(State& state, Bands& pairs) {
    Effect effect = Effect::None;
    for (std::size_t band = 0; band < kBands; ++band) {
        Band once = 0;
        Band twice = 0;
        Band thrice = 0;
        for (const Bands& possible : state.seen) {
            thrice |= twice & possible[band];
            twice |= once & possible[band];
            once |= possible[band];
        }
        if (once != state.open[band]) return Effect::Contradiction;
        pairs[band] = twice & ~thrice;
        for (Band singles = once & ~twice; singles != 0; singles &= singles - 1) {
            const auto cell = static_cast<unsigned>(std::countr_zero(singles));
            for (Bands& possible : state.possible)
                possible[band] &= ~(kBandPeers[cell] * (possible[band] >> cell & 1U));
            effect = Effect::Some;
        }
    }
    return effect;
}

bool deduce(State& state, Bands& pairs) {
    Effect effect = Effect::Some;
    while (effect == Effect::Some) {
        effect = work_through_changes(state);
        if (effect == Effect::None) effect = choose_naked_singles(state, pairs);
    }
    return effect == Effect::None;
}

int count_of(Band cells) {
    return kCountOfRow[cells & kFirstRow] + kCountOfRow[cells >> 9U & kFirstRow] + kCountOfRow[cells >> 18U];
}

/// Returns a cell with the fewest candidates, and of those the one whose candidates rule out most.
Index most_constrained(const State& state, const Bands& pairs) {
    constexpr int kCostOfACandidate = 1000;
    const Bands& among = (pairs[0] | pairs[1] | pairs[2]) != 0 ? pairs : state.open;
    Index best = 0;
    int best_worth = -kCostOfACandidate * static_cast<int>(kSide + 1);
    for (std::size_t band = 0; band < kBands; ++band) {
        for (Band cells = among[band]; cells != 0; cells &= cells - 1) {
            const auto cell = static_cast<unsigned>(std::countr_zero(cells));
            unsigned digits = 0;
            for (std::size_t digit = 0; digit < kSide; ++digit)
                digits |= (state.seen[digit][band] >> cell & 1U) << digit;
            const Band column = kFirstColumn << cell % kSide;
            int worth = 0;
            for (; digits != 0; digits &= digits - 1) {
                const Bands& possible = state.seen[static_cast<std::size_t>(std::countr_zero(digits))];
                const Band in_column = (possible[(band + 1) % kBands] & column) >> cell % kSide |
                                       (possible[(band + 2) % kBands] & column) >> cell % kSide << 1U;
                worth +=
                    count_of(possible[band] & kBandPeers[cell]) + count_of(in_column) - kCostOfACandidate;
            }
            if (worth > best_worth) std::tie(best, best_worth) = std::pair(band * kBandCells + cell, worth);
        }
    }
    return best;
}

Grid grid_of(const State& state) {
    Grid grid{};
    for (std::size_t digit = 0; digit < kSide; ++digit) {
        for (std::size_t band = 0; band < kBands; ++band) {
            for (Band cells = state.placed[digit][band]; cells != 0; cells &= cells - 1)
                grid[band * kBandCells + static_cast<std::size_t>(std::countr_zero(cells))] =
                    static_cast<Digit>(digit + 1);
        }
    }
    return grid;
}

struct Search {
    std::size_t limit;
    std::stop_token stop{};
    /// The solutions are added to this list, unless it is null.
    std::vector<Grid>* found = nullptr;
    std::size_t count = 0;

    void run(const Grid& puzzle) {
        State state;
        state.open.fill(kWholeBand);
        state.possible.fill(state.open);
        state.seen.fill({~Band{0}, ~Band{0}, ~Band{0}});
        for (Index cell = 0; cell < kCells; ++cell) {
            if (puzzle[cell] == 0) continue;
            for (std::size_t digit = 0; digit < kSide; ++digit) {
                if (digit + 1 != puzzle[cell])
                    state.possible[digit][cell / kBandCells] &= ~(1U << cell % kBandCells);
            }
            state.choose(puzzle[cell] - 1U, cell / kBandCells, static_cast<unsigned>(cell % kBandCells));
        }
        descend(state);
    }

    void descend(State& state) {
        Bands pairs{};
        while (count < limit && !stop.stop_requested() && deduce(state, pairs)) {
            if ((state.open[0] | state.open[1] | state.open[2]) == 0) {
                ++count;
                if (found != nullptr) found->push_back(grid_of(state));
                return;
            }
            const Index index = most_constrained(state, pairs);
            const std::size_t band = index / kBandCells;
            const auto cell = static_cast<unsigned>(index % kBandCells);
            std::size_t digit = 0;
            while ((state.seen[digit][band] >> cell & 1U) == 0) ++digit;

            State with = state;
            with.choose(digit, band, cell);
            descend(with);
            state.possible[digit][band] &= ~(1U << cell);
        }
    }
};

}  // namespace

std::vector<Grid> solutions(const Grid& puzzle, std::size_t limit, const std::stop_token& stop) {
    std::vector<Grid> found;
    Search{limit, stop, &found}.run(puzzle);
    return found;
}

std::size_t count_solutions(const Grid& puzzle, std::size_t limit) {
    Search search{limit};
    search.run(puzzle);
    return search.count;
}

}  // namespace fruitdrop::sudoku
