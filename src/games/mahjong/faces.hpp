// The pictures on the tiles, and which match which. Files store these numbers.
#pragma once

#include <cstdint>

namespace fruitdrop::mahjong {

using Face = std::uint8_t;

/// A set has 36 sorts of tile. The fruit come first, and the easy set has twelve of them.
inline constexpr int kSorts = 36;
inline constexpr int kEasySorts = 12;

/// The traditional faces follow the fruit: dots, bamboo and characters from 1 to 9, four winds, three
/// dragons, four flowers and four seasons.
inline constexpr Face kFirstClassic = 37;
inline constexpr Face kFirstFlower = 71;
inline constexpr Face kFirstSeason = 75;
inline constexpr int kFamily = 4;
inline constexpr int kFaces = 78;

/// Tiles match if their faces are of one sort. Any flower matches any flower, and seasons likewise.
constexpr Face sort_of(Face face) {
    if (face < kFirstFlower) return face;
    return face < kFirstSeason ? kFirstFlower : kFirstSeason;
}

}  // namespace fruitdrop::mahjong
