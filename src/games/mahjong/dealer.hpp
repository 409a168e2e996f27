// An order in which a bare shape comes apart. Faces that are dealt to suit it can be won.
// Every seed and stored shuffle depends on these exact steps.
#pragma once

#include "core/random.hpp"
#include "games/mahjong/layout.hpp"

namespace fruitdrop::mahjong {

struct Pair {
    Tile first = 0;
    Tile second = 0;

    bool operator==(const Pair&) const = default;
};

enum class Prospect { Winnable, Unwinnable, NotKnown };

struct Way {
    Prospect prospect = Prospect::NotKnown;
    /// If the prospect is Winnable, these are the pairs in the order that they go.
    std::vector<Pair> pairs{};
};

/// Looks for an order in which the tiles can all go in pairs, as if every tile matched every other.
Way take_apart(const Layout& layout, const TileSet& left, Random& random);

}  // namespace fruitdrop::mahjong
