// The goals that a game can set its player. Game files, the panel, the solver and the hints all use them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pieces/position.hpp"

namespace fruitdrop {

struct Goal {
    /// No switch over this type has a default, so the compiler names every place that a new type has to be
    /// added to.
    enum class Type { Clear, Score, BigGroup, Harvest, Drop, Rescue, Smash, Thaw };

    Type type = Type::Clear;
    /// The amount is a number of points, a group's size or a kind of fruit, depending on the type.
    int amount = 0;
    /// If there is a limit, the goal has to be met within this many moves.
    std::optional<int> moves{};

    [[nodiscard]] bool names_a_kind() const { return type == Type::Harvest || type == Type::Drop; }
    /// The piece that the goal wants gone from the board, if it is such a goal.
    [[nodiscard]] Piece piece() const {
        if (type == Type::Rescue) return Piece::Hedgehog;
        if (type == Type::Smash) return Piece::Crate;
        return type == Type::Thaw ? Piece::Ice : Piece::None;
    }
    bool operator==(const Goal&) const = default;
};

bool is_goal_name(std::string_view word);
/// Reads text such as "harvest 3 in 9", in either letter case. Throws an InputError that names the cause.
Goal read_goal(std::string_view text);
std::string write_goal(const Goal& goal);
std::vector<std::string> write_goals(std::span<const Goal> goals);

/// The facts that goals are judged on, taken at a game's start or just after a move.
struct Moment {
    const FruitPosition& position;
    Outcome outcome;
    /// How many fruit the latest move removed.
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

/// Returns the progress at `moment`, given the progress one move earlier. At the start, `before` is ignored.
GoalProgress track(const Goal& goal, GoalProgress before, const Moment& moment);

}  // namespace fruitdrop
