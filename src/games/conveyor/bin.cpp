#include "games/conveyor/bin.hpp"

#include <utility>

namespace fruitdrop::conveyor {
namespace {

constexpr int kShortestRow = 3;

constexpr std::array<std::pair<Cell, Direction>, 4> kSteps{{{{0, 1}, Direction::Vertical},
                                                            {{1, 0}, Direction::Horizontal},
                                                            {{1, 1}, Direction::Diagonal},
                                                            {{1, -1}, Direction::Diagonal}}};

/// A line of three scores these points, in the order of Direction.
constexpr std::array kPoints{50, 1000, 5000};

bool takes(const Row& row, Kind kind) {
    return kind != kEmpty && (kind == row.kind || kind == kWild || row.kind == kWild);
}

/// Returns the run of matching fruit from `cell`. Its kind is that of its first fruit that is not wild.
Row run_from(const Board& bin, Cell cell, Cell step) {
    Row row{.kind = kWild};
    for (; takes(row, bin.at(cell)); cell = {cell.x + step.x, cell.y + step.y}) {
        if (row.kind == kWild) row.kind = bin.at(cell);
        row.cells.push_back(cell);
    }
    return row;
}

}  // namespace

int height_of(const Board& bin, int lane) {
    int height = 0;
    while (bin.at({lane, height}) != kEmpty) ++height;
    return height;
}

std::vector<Row> rows_in(const Board& bin) {
    std::vector<Row> rows;
    for (int x = 0; x < kLanes; ++x) {
        for (int y = 0; y < height_of(bin, x); ++y) {
            for (const auto& [step, direction] : kSteps) {
                Row row = run_from(bin, {x, y}, step);
                row.direction = direction;
                if (std::ssize(row.cells) >= kShortestRow && !takes(row, bin.at({x - step.x, y - step.y})))
                    rows.push_back(row);
            }
        }
    }
    return rows;
}

int points_for(const std::vector<Row>& rows, int chain) {
    int points = 0;
    for (const Row& row : rows)
        points += kPoints.at(static_cast<std::size_t>(row.direction)) *
                  (static_cast<int>(row.cells.size()) - kShortestRow + 1);
    return points * static_cast<int>(rows.size()) * chain;
}

void remove(Board& bin, const std::vector<Row>& rows) {
    Board holed = bin;
    for (const Row& row : rows) {
        for (const Cell cell : row.cells) holed.set(cell, kEmpty);
    }
    bin = Board(bin.size());
    for (int x = 0; x < kLanes; ++x) {
        for (int y = 0; y < kDepth; ++y) {
            if (holed.at({x, y}) != kEmpty) bin.set({x, height_of(bin, x)}, holed.at({x, y}));
        }
    }
}

}  // namespace fruitdrop::conveyor
