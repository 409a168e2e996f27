// A board as bit planes: plane i holds bit i of each cell's kind. See simd/simd.hpp for the unnamed
// namespace.
#pragma once

#include "solver/bits.hpp"

namespace fruitdrop::solver {
namespace {

template <typename Cells, int Planes>
struct Bitboard {
    Cells planes[static_cast<std::size_t>(Planes)];

    template <typename Change>
    [[nodiscard]] Bitboard each(Change change) const {
        Bitboard changed;
        for (int i = 0; i < Planes; ++i) changed.planes[i] = change(planes[i]);
        return changed;
    }

    [[nodiscard]] Bitboard down(int by = 1) const {
        return each([&](const Cells& plane) { return plane.down(by); });
    }
    [[nodiscard]] Bitboard inward() const {
        return each([](const Cells& plane) { return plane.inward(); });
    }

    [[nodiscard]] Cells occupied() const {
        Cells cells = planes[0];
        for (int i = 1; i < Planes; ++i) cells = cells | planes[i];
        return cells;
    }

    [[nodiscard]] Cells of_kind(int kind) const {
        const auto matching = [&](int i) { return ((kind >> i) & 1) != 0 ? planes[i] : ~planes[i]; };
        Cells cells = matching(0);
        for (int i = 1; i < Planes; ++i) cells = cells & matching(i);
        return cells;
    }

    /// Returns those of `cells` that hold the same in both boards.
    [[nodiscard]] Cells same_as(const Bitboard& other, Cells cells) const {
        for (int i = 0; i < Planes; ++i) cells = cells & ~(planes[i] ^ other.planes[i]);
        return cells;
    }

    /// Takes out `group` and lets the fruit fall, a cell from every column at once.
    void drop(Cells group) {
        const auto take_lowest = [&] {
            const Cells stays = group.under_lowest();
            *this = each([&](const Cells& plane) { return (plane & stays) | (plane.down() & ~stays); });
            group = group.down() & ~stays;
        };
        // Two rounds do for most groups, and cost less than a mispredicted branch.
        take_lowest();
        take_lowest();
        while (group.any()) take_lowest();
    }

    void close(bool packs_rows) {
        const Cells sliding_rows = packs_rows ? ~Cells::rows(0) : Cells::rows(1);
        while (true) {
            const Cells cells = occupied();
            const Cells gaps = ~cells & cells.inward() & sliding_rows;
            if (!gaps.any()) return;
            const Cells moves =
                packs_rows ? gaps.and_beyond() : Cells::columns_from(gaps.first() / Cells::kRows);
            *this = each([&](const Cells& plane) { return (plane & ~moves) | (plane.inward() & moves); });
        }
    }
};

/// Marks where like fruit share an edge. Each edge is marked at its lower or inner cell.
template <typename Cells>
struct Edges {
    Cells occupied;
    Cells across;
    Cells upright;

    template <int Planes>
    explicit Edges(const Bitboard<Cells, Planes>& board)
        : occupied(board.occupied()),
          across(board.same_as(board.inward(), occupied)),
          upright(board.same_as(board.down(), occupied)) {}

    [[nodiscard]] Cells paired() const { return across | across.outward() | upright | upright.up(); }

    /// Calls `visit(group, size)` with each group of four or more in `among`, but for those in which one cell
    /// touches all the rest.
    template <typename Visit>
    void each_large_group(const Cells& among, Visit visit) const {
        const Cells from_inner = across.outward();
        const Cells from_below = upright.up();
        const Cells joined_twice =
            ((across | from_inner) & (upright | from_below)) | (across & from_inner) | (upright & from_below);
        Cells seeds =
            among & joined_twice & ((across & joined_twice.inward()) | (upright & joined_twice.down()));
        while (seeds.any()) {
            const Cells group = group_at(seeds.first());
            seeds = seeds & ~group;
            visit(group, group.count());
        }
    }

    [[nodiscard]] Cells group_at(int cell) const {
        const auto spread = [&](Cells group) {
            group = group | (((group & upright) + upright) ^ upright) | (group.down() & upright);
            return group | (group & across).outward() | (group.inward() & across);
        };
        for (Cells group = spread(spread(Cells::only(cell)));;) {
            const Cells larger = spread(group);
            if (!(larger ^ group).any()) return group;
            group = larger;
        }
    }
};

}  // namespace
}  // namespace fruitdrop::solver
