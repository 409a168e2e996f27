// Additive pattern tables (Korf and Felner, 2002): for each group of tiles, the fewest steps by those tiles
// alone that bring them home. The goal has the gap first, so a tile's home is its number.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace fruitdrop::slide {

inline constexpr int kLongestExactSide = 4;

struct Patterns {
    static constexpr std::size_t kGroups = 3;
    static constexpr std::size_t kMostPlaces = 16;
    static constexpr unsigned kPlaceBits = 4;

    /// Both arrays go by tile. A group's index holds the place of each of its tiles, moved left by `shift`.
    std::array<std::size_t, kMostPlaces> group{};
    std::array<unsigned, kMostPlaces> shift{};
    /// Holds the fewest steps home, by group and then by the group's index.
    std::array<std::vector<std::uint8_t>, kGroups> steps;
};

/// Returns the tables for a side, which are built at the first call. The 4x4 ones take 3 MiB.
const Patterns& patterns_for(int side);

}  // namespace fruitdrop::slide
