// Where the tiles of a game of Mahjong lie, and which block which.
#pragma once

#include <bitset>
#include <compare>
#include <vector>

namespace fruitdrop::mahjong {

inline constexpr std::size_t kMostTiles = 512;
/// A layout's longest side is measured in half tiles.
inline constexpr int kLongestSide = 128;
inline constexpr int kMostLayers = 32;

/// A tile is its index in the layout.
using Tile = std::size_t;
using TileSet = std::bitset<kMostTiles>;

/// A place is a tile's top left corner, in half tiles, and its layer from the bottom. A tile covers 2 x 2.
struct Place {
    int x = 0;
    int y = 0;
    int z = 0;

    bool operator==(const Place&) const = default;
};

/// Returns whether two tiles overlap when seen from above, whatever their layers.
constexpr bool overlap(Place a, Place b) {
    return a.x - b.x < 2 && b.x - a.x < 2 && a.y - b.y < 2 && b.y - a.y < 2;
}

class Layout {
public:
    /// Throws an InputError if the count is odd or past a limit, or if two tiles of a layer overlap.
    explicit Layout(std::vector<Place> places);

    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] std::size_t size() const { return places_.size(); }
    [[nodiscard]] TileSet all() const { return ~TileSet() >> (kMostTiles - size()); }

    /// Returns whether `tile` is among those `left`, with none over it and at least one side clear.
    [[nodiscard]] bool is_free(Tile tile, const TileSet& left) const {
        const Blockers& blockers = blockers_[tile];
        return left[tile] && (blockers.over & left).none() &&
               ((blockers.west & left).none() || (blockers.east & left).none());
    }
    [[nodiscard]] std::vector<Tile> free_tiles(const TileSet& left) const;

    /// Returns, for each tile that is left, the height of the tallest stack that it is the top of.
    [[nodiscard]] std::vector<int> heights(const TileSet& left) const;

    bool operator==(const Layout& other) const { return places_ == other.places_; }

private:
    struct Blockers {
        TileSet over;
        TileSet west;
        TileSet east;
    };

    std::vector<Place> places_;
    std::vector<Blockers> blockers_;
    /// Lists, for each tile, the tiles that lie under it.
    std::vector<std::vector<Tile>> under_;
    std::vector<Tile> lowest_first_;
};

}  // namespace fruitdrop::mahjong
