// Facts about one move that a player can check on the board. None needs a search.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/goal.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// A group of fewer is not worth keeping a kind for.
inline constexpr int kWorthKeeping = 6;

/// A cluster is all the like fruit that touch, and may be one alone. Every cell is from before the move.
struct Reason {
    enum class Type {
        /// It leaves the board empty.
        Clears,
        /// It takes the largest group of its line, which has `first` fruit.
        Harvests,
        /// It lowers the `first` fruit that a goal wants on the floor.
        Lowers,
        /// Clusters of `first` and `second` fruit meet, because the move takes the fruit that touches both,
        TakesBetween,
        /// or because it empties a column between them,
        ClosesColumn,
        /// or because they fall or slide.
        Joins,
        /// Fruit of `first` clusters, which are more than two, ends as one of `second`.
        JoinsSeveral,
        /// A lone fruit meets a cluster of `first`.
        GivesPartner,
        /// It takes the last `first` fruit of their kind.
        TakesLast,
        /// The line's next move would leave `first` of this group's fruit alone, if it came first.
        Rescues,
        /// Two clusters, of `first` and `second`, come nearer.
        BringsNearer,
        /// It empties a column, which lets in the next.
        LetsColumnIn,
        /// It takes `first` fruit, and parts no cluster.
        PartsNothing,
        /// It takes `first` fruit and leaves `second`. This is true of any move.
        Takes,
        // The rest speak against a move.
        /// It takes `first` fruit of the kind that the better line keeps for a group of `second`.
        SpendsKept,
        /// It leaves the only fruit of its kind.
        Strands,
        /// It parts a cluster of `first`.
        Parts,
    };
    Type type = Type::Takes;
    Kind kind = kEmpty;
    int first = 0;
    int second = 0;
    /// The fruit that it names, besides the group that is taken.
    Group named{};

    [[nodiscard]] bool brings_together() const {
        return (type >= Type::TakesBetween && type <= Type::GivesPartner) || type == Type::BringsNearer;
    }
};

/// What is known of the line that a move starts.
struct LineAhead {
    Removal largest{};
    /// The moves that follow the first, as far as they are known.
    std::span<const Cell> later_moves{};
    /// The goals that are still open.
    std::span<const Goal> goals{};
};

/// The most telling comes first. There is always one, and the last is of the type Takes.
std::vector<Reason> reasons_for(const FruitRules& rules, const Position& position, Cell move,
                                const LineAhead& ahead);

/// The harm that `played` does, if any shows. `kept` is the largest group of a better line.
std::optional<Reason> reason_against(const FruitRules& rules, const Position& position, Cell played,
                                     Removal kept);

}  // namespace fruitdrop
