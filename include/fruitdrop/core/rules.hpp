// What a move does and what it scores.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

enum class Side { Left, Right };

struct Rules {
    std::string_view name;
    int (*points)(int group_size) = nullptr;
    int clear_bonus = 0;
    /// Gives the points that are taken off at the end for each kind that has fruit left.
    int (*penalty)(int fruit_left) = nullptr;
    Side closing_side = Side::Right;
    Size usual_size;
    int usual_kinds = 0;

    bool operator==(const Rules&) const = default;
};

struct Style {
    std::string_view name;
    bool packs_rows = false;
    bool refills = false;

    bool operator==(const Style&) const = default;
};

/// In each of these two lists the default comes first, and later releases only append.
std::span<const Rules> all_rules();
std::span<const Style> all_styles();

std::optional<Rules> find_rules(std::string_view name);
std::optional<Style> find_style(std::string_view name);

inline constexpr int kSupplyColumns = 100;

/// Describes the columns that wait to enter in a refill style. Other styles ignore the supply.
struct Supply {
    std::uint64_t seed = 0;
    int kinds = 1;
    int left = kSupplyColumns;

    bool operator==(const Supply&) const = default;
};

/// Returns the column that enters next, bottom fruit first, or an empty one once the supply is gone.
std::vector<Kind> next_column(const Supply& supply, int board_height);

struct Position {
    Board board;
    Supply supply{};
    /// These points come from groups alone. outcome() adds the bonus and the penalty at the end.
    int points = 0;

    bool operator==(const Position&) const = default;
};

/// Records where one fruit moved. A fruit from the supply comes from beyond the board's far side.
struct Shift {
    Cell from;
    Cell to;
};

struct MoveReport {
    Kind kind = kEmpty;
    Group removed;
    int points = 0;
    std::vector<Shift> shifts;
};

/// Removes the group at `cell` and lets the board settle. With no group there, changes nothing.
std::optional<MoveReport> apply(Position& position, const Rules& rules, const Style& style, Cell cell);

/// Returns what the fruit on `board` would cost if the game ended now.
int penalty_for(const Board& board, const Rules& rules);

struct Outcome {
    int points = 0;
    int bonus = 0;
    int penalty = 0;
    /// The score is points + bonus - penalty.
    int score = 0;
    int left = 0;
    bool over = false;
    bool cleared = false;

    bool operator==(const Outcome&) const = default;
};

Outcome outcome(const Position& position, const Rules& rules, const Style& style);

/// Names a fruit that would fall or slide if the board were left to settle.
struct Unrest {
    enum class Cause { Floating, Gap };

    Cell cell;
    Cause cause = Cause::Floating;
};

std::optional<Unrest> find_unrest(const Board& board, const Rules& rules, const Style& style);

}  // namespace fruitdrop
