#include "games/sudoku/hint.hpp"

#include "games/sudoku/marks.hpp"

namespace fruitdrop::sudoku {
namespace {

std::optional<Hint> wrong_digit_in(const Position& position, std::span<const Edits> moves) {
    for (Index cell = 0; cell < kCells; ++cell) {
        if (position.grid[cell] != 0 && position.grid[cell] != position.solution[cell])
            return Hint{Hint::Type::WrongDigit, cell, rewrite_and_tidy(position, moves, cell, 0)};
    }
    return std::nullopt;
}

/// Many players pencil in only a few digits, so a mark that is absent need not be a mistake. It is one if it
/// was erased, or if the cell has every other candidate and so looks complete.
std::optional<Hint> lost_candidate_in(const Position& position, const Candidates& marks,
                                      std::span<const Edits> moves) {
    const Candidates open = candidates_of(position.grid);
    const Candidates erased = erased_marks(moves);
    for (Index cell = 0; cell < kCells; ++cell) {
        if (position.grid[cell] != 0) continue;
        const Digit right = position.solution[cell];
        const Digits others = without(open[cell], only(right));
        const bool looks_complete = std::popcount(others) > 1 && without(others, position.marks[cell]) == 0;
        Edits edits;
        if (has(position.struck[cell], right)) edits.push_back({cell, Edit::Type::Strike, right});
        if (!has(marks[cell] | position.marks[cell], right) && (has(erased[cell], right) || looks_complete))
            edits.push_back({cell, Edit::Type::Mark, right});
        if (!edits.empty()) return Hint{Hint::Type::LostCandidate, cell, edits};
    }
    return std::nullopt;
}

/// Takes out of `deduction`, and out of `candidates`, what the marks already show to be struck. A cell with
/// no marks shows nothing.
void drop_strikes_already_marked(Deduction& deduction, Candidates& candidates, const Candidates& marks) {
    for (auto& [cell, digits] : deduction.strikes) {
        if (marks[cell] == 0) continue;
        candidates[cell] = without(candidates[cell], without(digits, marks[cell]));
        digits &= marks[cell];
    }
    std::erase_if(deduction.strikes, [](const Strike& strike) { return strike.digits == 0; });
}

Hint hint_from(const Position& position, const Deduction& deduction, const Candidates& candidates) {
    if (deduction.fills)
        return {Hint::Type::Deduction, *deduction.fills,
                write_and_tidy(position, *deduction.fills, lowest(deduction.digits)), deduction, candidates};
    Hint hint{Hint::Type::Deduction, deduction.strikes.front().cell, {}, deduction, candidates};
    for (const auto [cell, digits] : deduction.strikes) {
        for (const Digit digit : listed(digits)) hint.edits.push_back({cell, Edit::Type::Strike, digit});
        // A cell with no marks gets what is left, so that the player can see what later hints rest on.
        const Digits marked = position.marks[cell];
        for (const Digit digit : listed(marked != 0 ? marked & digits : without(candidates[cell], digits)))
            hint.edits.push_back({cell, Edit::Type::Mark, digit});
    }
    return hint;
}

}  // namespace

Hint hint_for(const Position& position, const Candidates& marks, std::span<const Edits> moves) {
    if (const std::optional<Hint> mistake = wrong_digit_in(position, moves)) return *mistake;
    if (const std::optional<Hint> mistake = lost_candidate_in(position, marks, moves)) return *mistake;
    Candidates candidates = position.candidates();
    while (std::optional<Deduction> deduction = next_deduction(position.grid, candidates)) {
        drop_strikes_already_marked(*deduction, candidates, marks);
        if (deduction->fills || !deduction->strikes.empty())
            return hint_from(position, *deduction, candidates);
    }

    const auto choices = [](Digits digits) {
        return digits == 0 ? static_cast<int>(kSide) + 1 : std::popcount(digits);
    };
    const auto cell =
        static_cast<Index>(std::ranges::min_element(candidates, {}, choices) - candidates.begin());
    return {
        Hint::Type::Reveal, cell, write_and_tidy(position, cell, position.solution[cell]), {}, candidates};
}

}  // namespace fruitdrop::sudoku
