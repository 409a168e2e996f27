// What a game can ask of its player. The file, the bar, the solver and the hints all follow these values.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

struct Goal {
    /// No switch over this type has a default, so the compiler names every place that a new type has to be
    /// added to.
    enum class Type { Clear, Score, BigGroup, Harvest, Drop };

    Type type = Type::Clear;
    /// The points, the size of the group, or the kind of fruit.
    int amount = 0;
    /// It has to be met within this many moves.
    std::optional<int> moves{};

    [[nodiscard]] bool names_a_kind() const { return type == Type::Harvest || type == Type::Drop; }
    bool operator==(const Goal&) const = default;
};

bool is_goal_name(std::string_view word);
/// Reads such as "harvest 3 in 9", in either letter case. Throws an InputError that names the cause.
Goal read_goal(std::string_view text);
std::string write_goal(const Goal& goal);
std::vector<std::string> write_goals(std::span<const Goal> goals);

/// A game at its start, or just after a move.
struct Moment {
    const Board& board;
    Outcome outcome;
    /// How many fruit that move removed.
    int group = 0;
    int moves = 0;
};

/// How far a game has come toward a goal. Once it is met or missed, later moves change nothing.
struct GoalProgress {
    enum class State { Open, Met, Missed };

    State state = State::Open;
    /// The points, fruit or rows that are still to go, and how many there were at the start.
    int to_go = 0;
    int at_start = 0;

    [[nodiscard]] bool is_met() const { return state == State::Met; }
    [[nodiscard]] bool is_open() const { return state == State::Open; }
    bool operator==(const GoalProgress&) const = default;
};

/// The progress at `moment`, given that at the moment before. At the start, `before` is ignored.
GoalProgress track(const Goal& goal, GoalProgress before, const Moment& moment);

}  // namespace fruitdrop
