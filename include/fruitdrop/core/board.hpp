// The grid of fruit, and the questions that need no rules to answer.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace fruitdrop {

/// A kind of fruit is a number from 1 to kMostKinds. An empty cell has kEmpty.
using Kind = std::uint8_t;

inline constexpr Kind kEmpty = 0;
inline constexpr int kMostKinds = 9;
inline constexpr int kShortestSide = 2;
inline constexpr int kLongestSide = 64;
inline constexpr std::size_t kSmallestGroup = 2;

/// A cell's column and row count from the bottom left, starting at 0.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    auto operator<=>(const Size&) const = default;
};

using Group = std::vector<Cell>;

/// Holds the number of cells of each kind. Index kEmpty counts the empty cells.
using KindCounts = std::array<int, kMostKinds + 1>;

constexpr bool is_allowed(Size size) {
    return size.width >= kShortestSide && size.width <= kLongestSide && size.height >= kShortestSide &&
           size.height <= kLongestSide;
}

class Board {
public:
    /// Makes an empty board. Throws std::invalid_argument unless is_allowed(size).
    explicit Board(Size size);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < size_.width && cell.y >= 0 && cell.y < size_.height;
    }

    /// Cells off the board are empty, so that a neighbour needs no bounds check.
    [[nodiscard]] Kind at(Cell cell) const { return contains(cell) ? cells_[index(cell)] : kEmpty; }

    /// Throws std::out_of_range for a cell off the board or a kind above kMostKinds.
    void set(Cell cell, Kind kind);

    [[nodiscard]] KindCounts counts() const;
    [[nodiscard]] int fruit_count() const;
    [[nodiscard]] int highest_kind() const;

    bool operator==(const Board&) const = default;

private:
    [[nodiscard]] std::size_t index(Cell cell) const {
        const int offset = cell.x * size_.height + cell.y;
        return static_cast<std::size_t>(offset);
    }

    Size size_;
    std::vector<Kind> cells_;
};

/// Returns the cells of one kind that edges join to `start`, with `start` first. An empty cell has none.
Group find_group(const Board& board, Cell start);

/// Returns whether two like fruit share an edge.
bool has_move(const Board& board);

}  // namespace fruitdrop
