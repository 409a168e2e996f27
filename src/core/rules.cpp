#include "fruitdrop/core/rules.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "core/scoring.hpp"

namespace fruitdrop {
namespace {

constexpr int kShortestNewColumn = 2;

struct Fruit {
    Kind kind;
    Cell origin;
};

/// Holds the board as stacks of fruit, starting at the closing side. A stack has no holes, so leaving a fruit
/// out of it is gravity, and leaving a stack out closes the columns.
using Stacks = std::vector<std::vector<Fruit>>;

/// Turns a distance from the closing side into a column, and back.
int column_at(int distance, int width, Side closing_side) {
    return closing_side == Side::Left ? distance : width - 1 - distance;
}

Stacks drop_and_close(const Board& board, Side closing_side) {
    Stacks stacks;
    for (int distance = 0; distance < board.width(); ++distance) {
        std::vector<Fruit> stack;
        stack.reserve(static_cast<std::size_t>(board.height()));
        for (Cell cell{column_at(distance, board.width(), closing_side), 0}; board.contains(cell); ++cell.y) {
            if (board.at(cell) != kEmpty) stack.push_back({board.at(cell), cell});
        }
        if (!stack.empty()) stacks.push_back(std::move(stack));
    }
    return stacks;
}

void pack_rows(Stacks& stacks) {
    Stacks packed(stacks.size());
    for (std::size_t row = 0; row < kLongestSide; ++row) {
        auto nearest_free = packed.begin();
        for (const auto& stack : stacks) {
            if (row < stack.size()) (nearest_free++)->push_back(stack[row]);
        }
    }
    stacks = std::move(packed);
}

void refill(Stacks& stacks, int wanted_stacks, Supply& supply, Size size, Side closing_side) {
    for (int distance = size.width; std::ssize(stacks) < wanted_stacks && supply.left > 0; ++distance) {
        auto& stack = stacks.emplace_back();
        Cell origin{column_at(distance, size.width, closing_side), 0};
        for (const Kind kind : next_column(supply, size.height)) {
            stack.push_back({kind, origin});
            ++origin.y;
        }
        --supply.left;
    }
}

std::vector<Shift> lay_out(const Stacks& stacks, Board& board, Side closing_side) {
    std::vector<Shift> shifts;
    board = Board(board.size());
    for (int distance = 0; const auto& stack : stacks) {
        Cell cell{column_at(distance++, board.width(), closing_side), 0};
        for (const Fruit& fruit : stack) {
            board.set(cell, fruit.kind);
            if (fruit.origin != cell) shifts.push_back({fruit.origin, cell});
            ++cell.y;
        }
    }
    return shifts;
}

int columns_in_use(const Board& board) {
    int count = 0;
    for (int x = 0; x < board.width(); ++x) count += board.at({x, 0}) != kEmpty ? 1 : 0;
    return count;
}

}  // namespace

std::vector<Kind> next_column(const Supply& supply, int board_height) {
    if (supply.left <= 0) return {};
    Random random = Random::stream(supply.seed, static_cast<std::uint64_t>(kSupplyColumns - supply.left));
    std::vector<Kind> column(static_cast<std::size_t>(random.between(kShortestNewColumn, board_height)));
    for (Kind& kind : column) kind = static_cast<Kind>(random.between(1, supply.kinds));
    return column;
}

std::optional<MoveReport> apply(Position& position, const Rules& rules, const Style& style, Cell cell) {
    Board& board = position.board;
    Group group = find_group(board, cell);
    if (group.size() < kSmallestGroup) return std::nullopt;

    const Kind kind = board.at(cell);
    const int points = rules.points(static_cast<int>(group.size()));
    const int columns_before = columns_in_use(board);
    position.points += points;
    for (const Cell member : group) board.set(member, kEmpty);

    Stacks stacks = drop_and_close(board, rules.closing_side);
    if (style.refills) refill(stacks, columns_before, position.supply, board.size(), rules.closing_side);
    // New columns join at the far end of every row, so one packing after them equals one before and one
    // after.
    if (style.packs_rows) pack_rows(stacks);
    return MoveReport{kind, std::move(group), points, lay_out(stacks, board, rules.closing_side)};
}

int penalty_for(const Board& board, const Rules& rules) {
    const KindCounts counts = board.counts();
    int penalty = 0;
    for (const int count : std::span(counts).subspan(1)) penalty += count > 0 ? rules.penalty(count) : 0;
    return penalty;
}

Outcome outcome(const Position& position, const Rules& rules, const Style& style) {
    Outcome result{.points = position.points};
    result.left = position.board.fruit_count();
    result.over = !has_move(position.board);
    result.cleared = result.left == 0 && (!style.refills || position.supply.left == 0);
    return with_score(result, position.board, rules);
}

std::optional<Unrest> find_unrest(const Board& board, const Rules& rules, const Style& style) {
    const int toward_closing_side = rules.closing_side == Side::Left ? -1 : 1;
    const auto is_hole = [&](Cell cell) { return board.contains(cell) && board.at(cell) == kEmpty; };
    std::optional<Unrest> gap;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (board.at({x, y}) == kEmpty) continue;
            if (is_hole({x, y - 1})) return Unrest{{x, y}, Unrest::Cause::Floating};
            const bool slides = y == 0 || style.packs_rows;
            if (!gap && slides && is_hole({x + toward_closing_side, y}))
                gap = Unrest{{x, y}, Unrest::Cause::Gap};
        }
    }
    return gap;
}

}  // namespace fruitdrop
