// The first step of a hint: which kind to think about, and what stands in its way. It gives no move away.
#pragma once

#include <span>

#include "games/fruitdrop/explain/reasons.hpp"

namespace fruitdrop {

struct Idea {
    enum class Type {
        /// The kind is to be kept for one group. It lies in `count` clusters.
        Keep,
        /// The kind's large group will grow no larger, so it is time to take it.
        Ripe,
        /// A goal wants all of the kind gone, and it lies in `count` clusters.
        Gather,
        /// A goal wants the kind on the floor, and `count` other fruit are under it.
        Lower,
        /// No large group is left to build, and the move is one of this kind's `count` groups.
        LookAt,
        /// A goal wants the hedgehogs down, and other things are under them.
        Rescue,
        /// A goal wants the crates or the ice gone, and the move strikes some.
        Strike,
        /// The move is one of the pods.
        Burst,
        /// The move is a group with a rainbow fruit in it.
        Rainbow,
    };
    Type type = Type::LookAt;
    Kind kind = kEmpty;
    int count = 0;
    /// Holds every fruit of the kind, for the board to light up.
    Group lit{};
    /// Holds the other fruit that stands between the kind's clusters, or under them.
    Group in_the_way{};
    /// An idea of type Keep also names the kind that the move takes, and any kind that it brings together.
    Kind taken = kEmpty;
    Kind gathered = kEmpty;
};

/// Lists ideas for a move whose best reason is `reason`, most helpful first. The last is always LookAt.
std::vector<Idea> ideas_for(const FruitPosition& position, Cell move, const LineAhead& ahead,
                            const Reason& reason);

}  // namespace fruitdrop
