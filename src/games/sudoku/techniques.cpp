#include "games/sudoku/techniques.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace fruitdrop::sudoku {
namespace {

using Found = std::optional<Deduction>;
/// A set of places in a unit has bit 0 for the first place.
using Places = std::uint16_t;

class Finder {
public:
    Finder(const Grid& grid, const Candidates& candidates) : grid_(grid), candidates_(candidates) {
        for (std::size_t unit = 0; unit < kUnits.size(); ++unit) {
            for (std::size_t place = 0; place < kSide; ++place) {
                for (Digits digits = candidates[kUnits[unit][place]]; digits != 0;
                     digits &= static_cast<Digits>(digits - 1))
                    places_[unit][lowest(digits) - 1U] |= static_cast<Places>(1U << place);
            }
        }
    }

    [[nodiscard]] Found hidden_single() const {
        // Boxes are searched first, since a hidden single is easiest to see there.
        for (std::size_t unit = kUnits.size(); unit-- > 0;) {
            for (Digit digit = 1; digit <= kSide; ++digit) {
                if (!std::has_single_bit(places_of(unit, digit))) continue;
                const Index cell = cells_at(unit, places_of(unit, digit)).front();
                const auto blocks = [&](Index other) {
                    return grid_[other] == digit && std::ranges::any_of(kUnits[unit], [&](Index empty) {
                               return grid_[empty] == 0 && sees(empty, other);
                           });
                };
                return Deduction{Technique::HiddenSingle, only(digit), cells_where(blocks), cell, {}, unit};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Found naked_single() const {
        for (Index cell = 0; cell < kCells; ++cell) {
            if (!std::has_single_bit(candidates_[cell])) continue;
            const auto blocks = [&](Index other) { return grid_[other] != 0 && sees(cell, other); };
            return Deduction{Technique::NakedSingle, candidates_[cell], cells_where(blocks), cell};
        }
        return std::nullopt;
    }

    /// If a digit's places in one unit all lie in a second unit, the rest of the second cannot have it.
    [[nodiscard]] Found locked_candidates() const {
        for (std::size_t unit = kUnits.size(); unit-- > 0;) {
            for (Digit digit = 1; digit <= kSide; ++digit) {
                const int count = std::popcount(places_of(unit, digit));
                if (count != 2 && count != 3) continue;
                const std::vector<Index> cells = cells_at(unit, places_of(unit, digit));
                if (Found found =
                        striking_seen_by_all({Technique::LockedCandidates, only(digit), cells, {}, {}, unit}))
                    return found;
            }
        }
        return std::nullopt;
    }

    /// A subset is naked if `size` cells hold only `size` digits, and hidden if the digits fit only there.
    [[nodiscard]] Found subset(Technique technique, int size, bool hidden) const {
        for (std::size_t unit = 0; unit < kUnits.size(); ++unit) {
            std::array<std::uint16_t, kSide> sets = places_[unit];
            if (!hidden)
                std::ranges::transform(kUnits[unit], sets.begin(),
                                       [&](Index cell) { return candidates_[cell]; });
            for (const auto [members, covered] : tight_sets(sets, size)) {
                const Digits digits = hidden ? members : covered;
                const Places places = hidden ? covered : members;
                Deduction deduction{technique, digits, cells_at(unit, places), {}, {}, unit};
                for (const Index cell : cells_at(unit, hidden ? places : without(kAllDigits, places)))
                    strike(deduction, cell, hidden ? without(kAllDigits, digits) : digits);
                if (!deduction.strikes.empty()) return deduction;
            }
        }
        return std::nullopt;
    }

    /// In two lines a digit fits only the same two cross lines, so no other cell of those can have it.
    [[nodiscard]] Found x_wing() const {
        for (const std::size_t first_line : {std::size_t{0}, kSide}) {
            for (Digit digit = 1; digit <= kSide; ++digit) {
                std::array<Places, kSide> sets{};
                for (std::size_t line = 0; line < kSide; ++line)
                    sets[line] = places_of(first_line + line, digit);
                for (const auto [lines, crossings] : tight_sets(sets, 2)) {
                    if (Found found = x_wing_on(first_line, digit, lines, crossings)) return found;
                }
            }
        }
        return std::nullopt;
    }

    /// A cell is X or Y, and sees one that is X or Z and one that is Y or Z. One of those two must be Z.
    [[nodiscard]] Found xy_wing() const {
        const std::vector<Index> pairs =
            cells_where([&](Index cell) { return std::popcount(candidates_[cell]) == 2; });
        for (const Index pivot : pairs) {
            for (const Index first : pairs) {
                const Digits z = without(candidates_[first], candidates_[pivot]);
                if (!sees(pivot, first) || !std::has_single_bit(z)) continue;
                for (const Index second : pairs) {
                    if (!sees(pivot, second) ||
                        candidates_[second] != (candidates_[pivot] ^ candidates_[first]))
                        continue;
                    Found found = striking_seen_by_all({Technique::XYWing, z, {first, second}});
                    if (!found) continue;
                    found->reasons.push_back(pivot);
                    return found;
                }
            }
        }
        return std::nullopt;
    }

private:
    struct TightSet {
        std::uint16_t members;
        std::uint16_t covered;
    };

    /// Lists each choice of `size` of the `sets`, none empty, that together cover just `size` things.
    static std::vector<TightSet> tight_sets(const std::array<std::uint16_t, kSide>& sets, int size) {
        unsigned small = 0;
        for (std::size_t i = 0; i < kSide; ++i)
            small |= sets[i] != 0 && std::popcount(sets[i]) <= size ? 1U << i : 0;
        std::vector<TightSet> tight;
        for (unsigned members = small; members != 0; members = (members - 1) & small) {
            if (std::popcount(members) != size) continue;
            std::uint16_t covered = 0;
            for (std::size_t i = 0; i < kSide; ++i)
                covered |= (members >> i & 1U) != 0 ? sets[i] : std::uint16_t{0};
            if (std::popcount(covered) == size)
                tight.push_back({static_cast<std::uint16_t>(members), covered});
        }
        return tight;
    }

    [[nodiscard]] Found x_wing_on(std::size_t first_line, Digit digit, Places lines, Places crossings) const {
        Deduction deduction{Technique::XWing, only(digit)};
        for (std::size_t line = 0; line < kSide; ++line) {
            for (const Index cell : cells_at(first_line + line, crossings)) {
                if ((lines >> line & 1) != 0) {
                    deduction.reasons.push_back(cell);
                } else {
                    strike(deduction, cell, only(digit));
                }
            }
        }
        return deduction.strikes.empty() ? std::nullopt : Found(deduction);
    }

    [[nodiscard]] Places places_of(std::size_t unit, Digit digit) const { return places_[unit][digit - 1U]; }

    static std::vector<Index> cells_at(std::size_t unit, Places places) {
        std::vector<Index> cells;
        for (const Digit place : listed(places)) cells.push_back(kUnits[unit][place - 1U]);
        return cells;
    }

    void strike(Deduction& deduction, Index cell, Digits digits) const {
        if ((candidates_[cell] & digits) != 0)
            deduction.strikes.push_back({cell, static_cast<Digits>(candidates_[cell] & digits)});
    }

    /// Strikes the digit from each cell that sees all the deduction's reasons, one of which must hold it.
    [[nodiscard]] Found striking_seen_by_all(Deduction deduction) const {
        for (Index cell = 0; cell < kCells; ++cell) {
            if ((candidates_[cell] & deduction.digits) != 0 &&
                std::ranges::all_of(deduction.reasons, [&](Index reason) { return sees(cell, reason); }))
                strike(deduction, cell, deduction.digits);
        }
        return deduction.strikes.empty() ? std::nullopt : Found(std::move(deduction));
    }

    const Grid& grid_;
    const Candidates& candidates_;
    /// Holds the places where a digit fits, by unit and then by digit.
    std::array<std::array<Places, kSide>, kUnits.size()> places_{};
};

}  // namespace

std::optional<Deduction> next_deduction(const Grid& grid, const Candidates& candidates) {
    const Finder finder(grid, candidates);
    Found found = finder.hidden_single();
    if (!found) found = finder.naked_single();
    if (!found) found = finder.locked_candidates();
    if (!found) found = finder.subset(Technique::NakedPair, 2, /*hidden=*/false);
    if (!found) found = finder.subset(Technique::HiddenPair, 2, /*hidden=*/true);
    if (!found) found = finder.subset(Technique::NakedTriple, 3, /*hidden=*/false);
    if (!found) found = finder.subset(Technique::HiddenTriple, 3, /*hidden=*/true);
    if (!found) found = finder.x_wing();
    if (!found) found = finder.xy_wing();
    return found;
}

std::optional<Technique> hardest_needed(Grid puzzle) {
    Technique hardest = Technique::HiddenSingle;
    Candidates candidates = candidates_of(puzzle);
    while (const Found found = next_deduction(puzzle, candidates)) {
        hardest = std::max(hardest, found->technique);
        for (const Strike strike : found->strikes)
            candidates[strike.cell] = without(candidates[strike.cell], strike.digits);
        if (!found->fills) continue;
        puzzle[*found->fills] = lowest(found->digits);
        std::ranges::transform(candidates, candidates_of(puzzle), candidates.begin(), std::bit_and<Digits>());
    }
    return std::cmp_equal(filled_count(puzzle), kCells) ? std::optional(hardest) : std::nullopt;
}

}  // namespace fruitdrop::sudoku
