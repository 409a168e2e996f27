// Conveyor's bin, in which three or more alike in a line vanish.
#pragma once

#include "fruitdrop/core/board.hpp"

namespace fruitdrop::conveyor {

inline constexpr int kLanes = 5;
inline constexpr int kDepth = 5;

/// A wild fruit stands for any kind, even for two kinds at once in lines that cross.
inline constexpr Kind kWild = kMostKinds;

enum class Direction { Vertical, Horizontal, Diagonal };

struct Row {
    Direction direction = Direction::Vertical;
    Kind kind = kEmpty;
    Group cells{};
};

int height_of(const Board& bin, int lane);

/// Returns every line of three or more, each at its full length.
std::vector<Row> rows_in(const Board& bin);

/// Scores rows that vanish together as link number `chain` of a chain, counted from 1.
int points_for(const std::vector<Row>& rows, int chain);

/// Takes the rows out, and lets the rest fall.
void remove(Board& bin, const std::vector<Row>& rows);

}  // namespace fruitdrop::conveyor
