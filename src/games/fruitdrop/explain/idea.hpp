// The first step of a hint: which kind to think about, and what stands in its way. It gives no move away.
#pragma once

#include <span>

#include "games/fruitdrop/explain/reasons.hpp"

namespace fruitdrop {

struct Idea {
    enum class Type {
        /// The kind is to be kept for one group. It lies in `count` clusters.
        Keep,
        /// The kind's large group is as large as it will get.
        Ripe,
        /// A goal wants all of the kind gone, and it lies in `count` clusters.
        Gather,
        /// A goal wants the kind on the floor, and `count` other fruit are under it.
        Lower,
        /// No large group is left to build, and the move is one of this kind's `count` groups.
        LookAt,
    };
    Type type = Type::LookAt;
    Kind kind = kEmpty;
    int count = 0;
    /// All the fruit of the kind.
    Group lit{};
    /// Other fruit that stands between its clusters, or under it.
    Group in_the_way{};
    /// With Keep, the kind that the move takes, and any kind that it brings together.
    Kind taken = kEmpty;
    Kind gathered = kEmpty;
};

/// `reason` is the first for the move. The most telling idea comes first, and the last is of the type LookAt.
std::vector<Idea> ideas_for(const Board& board, Cell move, const LineAhead& ahead, const Reason& reason);

}  // namespace fruitdrop
