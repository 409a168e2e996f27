// Measures boards that no single move gives, but that show where the game is heading.
// See simd/simd.hpp for the unnamed namespace.
#pragma once

#include "solver/bitboard.hpp"
#include "solver/features.hpp"
#include "solver/kernel.hpp"

namespace fruitdrop::solver {
namespace {

/// On larger boards, looking ahead costs far more than it tells.
template <typename Cells>
constexpr bool kLooksAhead = Cells::kBlocks <= 2;

template <typename Cells>
int on_floor(const Cells& cells) {
    return (cells & Cells::rows(1)).column_count();
}

/// Returns the sum of (size - 2) squared over the groups of four or more that lie in `among`.
template <typename Cells>
int groups_worth(const Edges<Cells>& edges, const Cells& among) {
    int worth = 0;
    edges.each_large_group(among,
                           [&](const Cells& /*group*/, int size) { worth += (size - 2) * (size - 2); });
    return worth;
}

/// Measures the board that would be left to clear if all the kept fruit went now.
template <typename Cells, int Planes, typename Note>
void after_kept(Bitboard<Cells, Planes> board, const Cells& kept, int kinds, Note note) {
    board.drop(kept);
    board.close(false);
    const Edges edges(board);
    const Cells lone = edges.occupied & ~edges.paired();
    Cells company = Cells::rows(0);
    int runs = 0;
    for (int kind = kKeptKind + 1; kind <= kinds; ++kind) {
        const Cells like = board.of_kind(kind);
        const Cells reach = like.and_below();
        company =
            company | (like & (reach.inward() | reach.outward() | (like & reach.down())).whole_columns());
        runs += on_floor(reach & ~reach.inward());
    }
    note(kAfterWorth, groups_worth(edges, edges.occupied));
    note(kAfterLone, lone.count());
    note(kAfterAcross, edges.across.count());
    note(kAfterUpright, edges.upright.count());
    note(kAfterHermit, (lone & ~company).count());
    note(kAfterRuns, runs);
}

/// Takes all of `groups` at once, and returns the groups of other fruit that this makes.
template <typename Cells, int Planes, typename Note>
Cells sweep(Bitboard<Cells, Planes>& board, const Cells& groups, int kinds, bool keeping, Note note) {
    board.drop(groups);
    board.close(false);
    const Edges edges(board);
    const Cells kept = keeping ? board.of_kind(kKeptKind) : Cells::rows(0);
    const Cells others = edges.occupied & ~kept;
    const Cells lone = others & ~edges.paired();
    const Cells blocks = edges.across & edges.across.down() & edges.upright;
    Cells reached = Cells::rows(0);
    for (int kind = keeping ? kKeptKind + 1 : 1; kind <= kinds; ++kind) {
        const Cells like = board.of_kind(kind);
        const Cells reach = like.and_below();
        reached = reached | (like & (reach.inward() | reach.outward() | reach.down()));
    }
    note(kSweptLone, lone.count());
    note(kSweptAcross, (edges.across & others).count());
    note(kSweptUpright, (edges.upright & others).count());
    note(kSweptKeptPieces, (kept & ~edges.upright).count() - (edges.across & kept & ~blocks).count());
    note(kSweptKeptBreaks, kept.column_count() - (edges.across & kept).column_count());
    note(kSweptUnreached, (lone & ~reached).count());
    return others & ~lone;
}

/// Calls `note(feature, value)` for each look-ahead feature that applies.
template <typename Cells, int Planes, typename Note>
void look_ahead(Bitboard<Cells, Planes> board, const Edges<Cells>& edges, int kinds, bool keeping,
                Note note) {
    const Cells kept = keeping ? board.of_kind(kKeptKind) : Cells::rows(0);
    const Cells others = edges.occupied & ~kept;
    note(kGroupsWorth, groups_worth(edges, others));
    if (keeping) {
        note(kKeptGroupsWorth, groups_worth(edges, kept));
        after_kept(board, kept, kinds, note);
    }
    const Cells next = sweep(board, edges.paired() & others, kinds, keeping, note);
    sweep(board, next, kinds, keeping, [&](Feature feature, int value) {
        note(static_cast<Feature>(feature - kSweptLone + kTwiceSwept), value);
    });
}

}  // namespace
}  // namespace fruitdrop::solver
