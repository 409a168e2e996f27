// A grid as the fast solver holds it: for each digit and band of three rows, a bit for each of 27 cells.
#pragma once

#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

using Band = std::uint32_t;

inline constexpr std::size_t kBands = 3;
inline constexpr std::size_t kBandCells = 27;
inline constexpr Band kWholeBand = (1U << kBandCells) - 1;
inline constexpr Band kFirstRow = 0x1ff;
/// Multiplying a row's bits by this gives the same columns in all three rows.
inline constexpr Band kFirstColumn = 1U | 1U << 9U | 1U << 18U;

template <typename Value, std::size_t Size, typename ValueAt>
constexpr std::array<Value, Size> tabulate(ValueAt value_at) {
    std::array<Value, Size> table{};
    for (unsigned index = 0; index < Size; ++index) table[index] = static_cast<Value>(value_at(index));
    return table;
}

/// Maps a row's cells to a bit for each of its three boxes that it has cells in.
inline constexpr auto kBoxesOfRow = tabulate<std::uint8_t, 512>([](unsigned row) {
    return ((row & 7U) != 0 ? 1U : 0U) | ((row & 070U) != 0 ? 2U : 0U) | ((row & 0700U) != 0 ? 4U : 0U);
});

/// Maps the boxes of all three rows to the cells that fit some way of giving each row a box of its own. That
/// covers both sorts of locked candidates within a band, and is empty if there is no such way.
inline constexpr auto kPossibleCells = tabulate<Band, 512>([](unsigned boxes) {
    Band cells = 0;
    for (unsigned first = 0; first < 3; ++first) {
        for (const unsigned second : {(first + 1) % 3, (first + 2) % 3}) {
            const unsigned third = 3 - first - second;
            const unsigned needed = 1U << first | 8U << second | 64U << third;
            if ((boxes & needed) == needed)
                cells |= 7U << 3 * first | 7U << (9 + 3 * second) | 7U << (18 + 3 * third);
        }
    }
    return cells;
});

/// Maps the columns that a band uses to the cells left to the other bands, once each box that is down to one
/// column has claimed it.
inline constexpr auto kLeftToOtherBands = tabulate<Band, 512>([](unsigned columns) {
    Band cells = kWholeBand;
    for (const unsigned box : {07U, 070U, 0700U}) {
        if (std::has_single_bit(columns & box)) cells &= ~((columns & box) * kFirstColumn);
    }
    return cells;
});

/// Maps a row's cells to themselves if there is only one, and otherwise to 0.
inline constexpr auto kIfSingle =
    tabulate<std::uint16_t, 512>([](unsigned row) { return std::has_single_bit(row) ? row : 0; });

inline constexpr auto kCountOfRow =
    tabulate<std::uint8_t, 512>([](unsigned row) { return std::popcount(row); });

/// Maps a cell of a band to the other cells of its row and box.
inline constexpr auto kBandPeers = tabulate<Band, kBandCells>([](unsigned cell) {
    return (kFirstRow << cell / 9 * 9 | (7U * kFirstColumn) << cell % 9 / 3 * 3) & ~(1U << cell);
});

}  // namespace fruitdrop::sudoku
