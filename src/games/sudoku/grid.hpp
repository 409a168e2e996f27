// The cells, digits and units of Sudoku.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace fruitdrop::sudoku {

inline constexpr std::size_t kSide = 9;
inline constexpr std::size_t kCells = 81;

/// An index counts the cells row by row from the top left.
using Index = std::size_t;
/// A digit is from 1 to 9, or 0 for an empty cell.
using Digit = std::uint8_t;
using Grid = std::array<Digit, kCells>;

/// A set of digits has bit 0 for the digit 1, and so on.
using Digits = std::uint16_t;
using Candidates = std::array<Digits, kCells>;
inline constexpr Digits kAllDigits = 0x1ff;

constexpr Digits only(Digit digit) {
    return static_cast<Digits>((1U << digit) >> 1U);
}
constexpr bool has(Digits digits, Digit digit) {
    return (digits & only(digit)) != 0;
}
constexpr Digits without(Digits digits, Digits others) {
    return static_cast<Digits>(digits & ~others);
}
constexpr Digit lowest(Digits digits) {
    return static_cast<Digit>(std::countr_zero(digits) + 1);
}
std::vector<Digit> listed(Digits digits);

constexpr std::size_t row_of(Index cell) {
    return cell / kSide;
}
constexpr std::size_t column_of(Index cell) {
    return cell % kSide;
}
constexpr std::size_t box_of(Index cell) {
    return row_of(cell) / 3 * 3 + column_of(cell) / 3;
}
/// Returns whether two cells differ and share a row, column or box.
constexpr bool sees(Index a, Index b) {
    return a != b && (row_of(a) == row_of(b) || column_of(a) == column_of(b) || box_of(a) == box_of(b));
}

using Unit = std::array<Index, kSide>;

/// Lists the cells of the nine rows, then of the columns, then of the boxes.
inline constexpr std::array<Unit, 3 * kSide> kUnits = [] {
    std::array<Unit, 3 * kSide> units{};
    for (Index cell = 0; cell < kCells; ++cell) {
        units[row_of(cell)][column_of(cell)] = cell;
        units[kSide + column_of(cell)][row_of(cell)] = cell;
        units[2 * kSide + box_of(cell)][row_of(cell) % 3 * 3 + column_of(cell) % 3] = cell;
    }
    return units;
}();

template <typename Test>
std::vector<Index> cells_where(Test test) {
    std::vector<Index> cells;
    for (Index cell = 0; cell < kCells; ++cell) {
        if (test(cell)) cells.push_back(cell);
    }
    return cells;
}

/// Returns, for each empty cell, the digits that are not yet in its row, column or box.
Candidates candidates_of(const Grid& grid);

/// Returns whether the digit in `cell` comes again in its row, column or box.
bool conflicts(const Grid& grid, Index cell);

int filled_count(const Grid& grid);

}  // namespace fruitdrop::sudoku
