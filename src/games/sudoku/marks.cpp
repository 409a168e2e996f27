#include "games/sudoku/marks.hpp"

#include <utility>

#include "games/sudoku/techniques.hpp"

namespace fruitdrop::sudoku {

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

Candidates erased_marks(std::span<const Edits> moves) {
    Grid written{};
    Candidates present{};
    Candidates ever{};
    for (const Edits& move : moves) {
        for (const auto [cell, type, digit] : move) {
            if (type == Edit::Type::Mark) present[cell] ^= only(digit);
            ever[cell] |= present[cell];
            if (type != Edit::Type::Write) continue;
            if (std::exchange(written[cell], digit) == 0 && digit == 0) ever[cell] = present[cell] = 0;
        }
    }
    std::ranges::transform(ever, present, ever.begin(), without);
    return ever;
}

Edits mark_candidates(const Position& position, Index cell) {
    Edits edits;
    if (position.grid[cell] != 0) return edits;
    for (const Digit digit : listed(position.marks[cell] ^ position.candidates()[cell]))
        edits.push_back({cell, Edit::Type::Mark, digit});
    return edits;
}

}  // namespace fruitdrop::sudoku
