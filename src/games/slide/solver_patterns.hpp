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

    /// By tile. A group's index holds the place of each of its tiles, shifted by this much.
    std::array<std::size_t, kMostPlaces> group{};
    std::array<unsigned, kMostPlaces> shift{};
    /// By group and index.
    std::array<std::vector<std::uint8_t>, kGroups> steps;
};

/// Built at the first call for each side. The 4x4 ones take 3 MiB.
const Patterns& patterns_for(int side);

}  // namespace fruitdrop::slide
