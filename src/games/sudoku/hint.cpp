#include "games/sudoku/hint.hpp"

namespace fruitdrop::sudoku {
namespace {

std::optional<Hint> mistake_in(const Position& position) {
    for (Index cell = 0; cell < kCells; ++cell) {
        if (position.grid[cell] != 0 && position.grid[cell] != position.solution[cell])
            return Hint{Hint::Type::WrongDigit, cell, {{cell}}};
    }
    for (Index cell = 0; cell < kCells; ++cell) {
        const Digit right = position.solution[cell];
        if (position.grid[cell] == 0 && has(position.struck[cell], right))
            return Hint{Hint::Type::WrongStrike, cell, {{cell, Edit::Type::Strike, right}}};
    }
    return std::nullopt;
}

/// Takes out of `deduction`, and out of `candidates`, what the marks already show to be struck. A cell with
/// no marks shows nothing.
void take_as_made(Deduction& deduction, Candidates& candidates, const Candidates& marks) {
    for (auto& [cell, digits] : deduction.strikes) {
        if (marks[cell] == 0) continue;
        candidates[cell] = without(candidates[cell], without(digits, marks[cell]));
        digits &= marks[cell];
    }
    std::erase_if(deduction.strikes, [](const Strike& strike) { return strike.digits == 0; });
}

Hint following(const Position& position, const Deduction& deduction, const Candidates& candidates) {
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

Hint hint_for(const Position& position, const Candidates& marks) {
    if (const std::optional<Hint> mistake = mistake_in(position)) return *mistake;
    Candidates candidates = position.candidates();
    while (std::optional<Deduction> deduction = next_deduction(position.grid, candidates)) {
        take_as_made(*deduction, candidates, marks);
        if (deduction->fills || !deduction->strikes.empty())
            return following(position, *deduction, candidates);
    }

    const auto choices = [](Digits digits) {
        return digits == 0 ? static_cast<int>(kSide) + 1 : std::popcount(digits);
    };
    const auto cell =
        static_cast<Index>(std::ranges::min_element(candidates, {}, choices) - candidates.begin());
    return {
        Hint::Type::Reveal, cell, write_and_tidy(position, cell, position.solution[cell]), {}, candidates};
}

Edits write_and_tidy(const Position& position, Index cell, Digit digit) {
    Edits edits{{cell, Edit::Type::Write, digit}};
    Grid written = position.grid;
    written[cell] = digit;
    if (conflicts(written, cell)) return edits;
    for (Index other = 0; other < kCells; ++other) {
        if (sees(cell, other) && has(position.marks[other], digit))
            edits.push_back({other, Edit::Type::Mark, digit});
    }
    return edits;
}

Edits rewrite_and_tidy(const Position& position, std::span<const Edits> moves, Index cell, Digit digit) {
    Edits edits = write_and_tidy(position, cell, digit);
    const Edit old{cell, Edit::Type::Write, position.grid[cell]};
    const auto wrote =
        std::find_if(moves.rbegin(), moves.rend(), [&](const Edits& move) { return move.front() == old; });
    if (wrote == moves.rend()) return edits;
    Grid written = position.grid;
    written[cell] = digit;
    const Candidates open = candidates_of(written);
    std::ranges::copy_if(*wrote, std::back_inserter(edits), [&](const Edit& edit) {
        return edit.type == Edit::Type::Mark && edit.digit == old.digit &&
               has(without(open[edit.cell], position.marks[edit.cell]), edit.digit);
    });
    return edits;
}

Edits mark_candidates(const Position& position, Index cell) {
    Edits edits;
    if (position.grid[cell] != 0) return edits;
    for (const Digit digit : listed(position.marks[cell] ^ position.candidates()[cell]))
        edits.push_back({cell, Edit::Type::Mark, digit});
    return edits;
}

}  // namespace fruitdrop::sudoku
