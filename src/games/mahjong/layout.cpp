#include "games/mahjong/layout.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace fruitdrop::mahjong {

Layout::Layout(std::vector<Place> places) : places_(std::move(places)) {
    if (size() == 0 || size() > kMostTiles)
        throw InputError(tr("a layout has from 2 to {} tiles, not {}", kMostTiles, size()));
    if (size() % 2 == 1)
        throw InputError(tr("tiles go in pairs, and this layout has an odd count: {}", size()));
    blockers_.resize(size());
    under_.resize(size());
    for (Tile tile = 0; tile < size(); ++tile) {
        const Place place = places_[tile];
        if (std::min({place.x, place.y, place.z}) < 0 || std::max(place.x, place.y) >= kLongestSide ||
            place.z >= kMostLayers)
            throw InputError(tr("tile {} is outside the largest layout", tile));
        lowest_first_.push_back(tile);
    }
    for (Tile tile = 0; tile < size(); ++tile) {
        const Place place = places_[tile];
        for (Tile other = 0; other < size(); ++other) {
            const Place near = places_[other];
            const bool level = near.z == place.z;
            if (level && other != tile && overlap(place, near))
                throw InputError(tr("tiles {} and {} overlap", tile, other));
            if (near.z < place.z && overlap(place, near)) under_[tile].push_back(other);
            const bool alongside = level && std::abs(near.y - place.y) <= 1;
            blockers_[tile].over[other] = near.z > place.z && overlap(place, near);
            blockers_[tile].west[other] = alongside && near.x == place.x - 2;
            blockers_[tile].east[other] = alongside && near.x == place.x + 2;
        }
    }
    std::ranges::stable_sort(lowest_first_, {}, [&](Tile tile) { return places_[tile].z; });
}

std::vector<Tile> Layout::free_tiles(const TileSet& left) const {
    std::vector<Tile> tiles;
    for (Tile tile = 0; tile < size(); ++tile) {
        if (is_free(tile, left)) tiles.push_back(tile);
    }
    return tiles;
}

std::vector<int> Layout::heights(const TileSet& left) const {
    std::vector<int> heights(size());
    for (const Tile tile : lowest_first_) {
        if (!left[tile]) continue;
        for (const Tile lower : under_[tile]) heights[tile] = std::max(heights[tile], heights[lower]);
        ++heights[tile];
    }
    return heights;
}

}  // namespace fruitdrop::mahjong
