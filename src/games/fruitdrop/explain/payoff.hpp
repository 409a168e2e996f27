// What a line's first move is for, as something that can be drawn on the board and put in one figure.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {

/// A picture can follow this many moves and still be read.
inline constexpr std::size_t kMostMovesShown = 3;
/// A player will watch a preview of this many moves.
inline constexpr std::size_t kMostMovesAhead = 8;

struct Payoff {
    /// Each type says what its figure counts. Of two payoffs that are worth the same, the earlier type wins.
    enum class Type {
        /// The figure counts the hedgehogs on the board.
        BringsHome,
        /// The figure counts the crates.
        Smashes,
        /// The figure counts the iced fruit.
        Thaws,
        /// The figure is the game's points.
        Scores,
        /// The figure counts the fruit of `kind` or, with no kind, all the fruit.
        Removes,
        /// The figure counts the rows under the one arrival, which is a fruit of `kind` or else a hedgehog.
        Lowers,
        /// The figure counts the pods, of which the move earns one or bursts some.
        Pods,
        /// The arrivals end as one group. The figure goes from the largest group that any is in now to that
        /// one.
        Joins,
        /// The figure counts the columns to come.
        LetsColumnIn,
    };

    /// Points alone do not say why a group is the one to take. This does, where the line gives a reason.
    enum class Merit { None, LargestToCome, MeetsGoal };

    Type type = Type::Scores;
    Kind kind = kEmpty;
    /// The figure is `before` now, and `after` once the moves have been played.
    int before = 0;
    int after = 0;
    /// Says where each thing that the payoff is about stands now, and where it ends. It may not move at all.
    std::vector<Shift> arrivals{};
    /// The crates or the ice that break, in the cells where they are now.
    Group broken{};
    std::optional<Cell> new_pod{};
    /// The goal that the moves work toward, if the line meets any.
    std::optional<Goal> goal{};
    Merit merit = Merit::None;

    /// The line as far as the payoff, and for each of its moves the cells where what it takes is now.
    std::vector<Cell> moves{};
    std::vector<Group> taken{};
    /// The kind that each move takes, until the goal is met or else as far as the payoff. A burst has kEmpty.
    std::vector<Kind> route{};
    /// Says how well the payoff explains the move, in comparison with any other payoff.
    double clarity = 0;

    [[nodiscard]] bool is_near() const { return moves.size() <= kMostMovesShown; }
};

/// Finds the payoff that best explains the first move of `line`, which must be legal from `start` and not
/// empty. It tells nothing of a column that the player cannot see yet.
Payoff payoff_of(const GoalState& start, std::span<const Cell> line);

/// The order of a line's moves is often free. This starts the line with whichever of its next few moves has
/// the clearest payoff, so that a dull move waits until it is needed. A line for goals keeps its order.
std::vector<Cell> in_clearest_order(const GoalState& start, std::span<const Cell> line);

}  // namespace fruitdrop
