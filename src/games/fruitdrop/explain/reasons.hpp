// Facts about one move that a player can check on the board. None needs a search.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/goal.hpp"
#include "games/fruitdrop/search/evaluation.hpp"

namespace fruitdrop {

/// One fact about a move. A cluster is all the like fruit that touch, and may be a single fruit. A new type
/// needs its test in reasons.cpp, and its sentence and its name in reason_words.cpp.
struct Reason {
    enum class Type {
        /// The move takes `size` fruit, and leaves the board empty.
        Clears,
        /// The move takes the largest group of its line: `size` fruit, for `points`.
        Harvests,
        /// The move lowers `size` fruit that a goal wants on the floor.
        Lowers,
        /// Clusters of `size` and `other_size` meet, because the move takes the fruit that touches both.
        TakesBetween,
        /// Clusters of `size` and `other_size` meet, because the move empties a column between them.
        ClosesColumn,
        /// Clusters of `size` and `other_size` meet as they fall or slide.
        Joins,
        /// More than two `clusters` become one of `size` fruit.
        JoinsSeveral,
        /// A lone fruit meets a cluster of `size`.
        GivesPartner,
        /// The move takes the last `size` fruit of their kind.
        TakesLast,
        /// If the line's next move came first, it would leave `size` fruit of this group alone.
        Rescues,
        /// Clusters of `size` and `other_size` come nearer to each other.
        BringsNearer,
        /// The move takes `size` fruit, and parts no cluster.
        PartsNothing,
        /// The move takes `size` fruit, so that `left` remain. This is true of any move.
        Takes,
        // The remaining types are about pieces, and piece_reasons.cpp has their tests.
        /// The move lets `size` hedgehogs walk off.
        BringsHome,
        /// The move breaks `size` crates.
        Smashes,
        /// The move thaws `size` fruit.
        Thaws,
        /// The move takes a group of `size`, which is large enough to leave a pod.
        EarnsPod,
        /// The move takes a group of `size`, which has a rainbow fruit in it.
        UsesRainbow,
        /// The move lowers `size` hedgehogs.
        LowersHedgehog,
        /// The move is a burst that takes `size` fruit. This is true of any pod.
        Bursts,
    };
    Type type = Type::Takes;
    Kind kind = kEmpty;
    int size = 0;
    /// Holds the fruit that the reason mentions besides the group taken, as cells from before the move.
    Group named{};
    int other_size = 0;
    int clusters = 0;
    int points = 0;
    int left = 0;
};

/// What is known of the line that a move starts.
struct LineAhead {
    Removal largest{};
    /// The moves that follow the first, as far as they are known.
    std::span<const Cell> later_moves{};
    /// The goals that are still open.
    std::span<const Goal> goals{};
};

/// Lists the reasons for a move, with the most helpful first. The last is always Takes or, for a pod, Bursts.
std::vector<Reason> reasons_for(const FruitRules& rules, const FruitPosition& position, Cell move,
                                const LineAhead& ahead);

}  // namespace fruitdrop
