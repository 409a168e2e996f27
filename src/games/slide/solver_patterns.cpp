#include "games/slide/solver_patterns.hpp"

#include <bit>
#include <map>
#include <mutex>
#include <utility>

namespace fruitdrop::slide {
namespace {

using Tiles = std::vector<unsigned>;

/// Tiles that are near each other get in each other's way most.
std::array<Tiles, Patterns::kGroups> groups_for(int side) {
    if (side == kLongestExactSide) return {{{1, 2, 3, 6, 7}, {4, 5, 8, 9, 12}, {10, 11, 13, 14, 15}}};
    if (side == 3) return {{{1, 2, 5}, {3, 4, 6}, {7, 8}}};
    return {{{1}, {2}, {3}}};
}

/// Works on sets of places, which have a bit for each place.
class Places {
public:
    explicit Places(int side) : side_(static_cast<unsigned>(side)), all_((1U << (side_ * side_)) - 1) {
        for (unsigned row = 0; row < side_; ++row) first_column_ |= 1U << (row * side_);
    }

    [[nodiscard]] unsigned beside(unsigned places) const {
        return (((places << 1U) & ~first_column_) | ((places & ~first_column_) >> 1U) | places << side_ |
                places >> side_) &
               all_;
    }

    /// Returns where the gap can go from `start` without moving the tiles at `taken`.
    [[nodiscard]] unsigned reach(unsigned start, unsigned taken) const {
        for (unsigned before = 0; before != start; start |= beside(start) & ~taken) before = start;
        return start;
    }

private:
    unsigned side_;
    unsigned all_;
    unsigned first_column_ = 0;
};

/// Fills a table breadth first from the goal. The gap moves for free, so a state holds its whole region.
std::vector<std::uint8_t> measure(const Places& places, const Tiles& tiles) {
    struct State {
        std::uint32_t index;
        std::uint16_t taken;
        std::uint16_t gaps;
    };
    std::vector<std::uint8_t> steps(std::size_t{1} << (Patterns::kPlaceBits * tiles.size()));
    std::vector<std::uint16_t> gaps_seen(steps.size());
    std::vector<State> next;
    std::uint8_t depth = 0;
    const auto visit = [&](std::uint32_t index, unsigned taken, unsigned gap) {
        if ((gaps_seen[index] & gap) != 0) return;
        if (gaps_seen[index] == 0) steps[index] = depth;
        next.push_back(
            {index, static_cast<std::uint16_t>(taken), static_cast<std::uint16_t>(places.reach(gap, taken))});
        gaps_seen[index] |= next.back().gaps;
    };

    std::uint32_t goal = 0;
    unsigned homes = 0;
    for (const unsigned tile : tiles) {
        goal = goal << Patterns::kPlaceBits | tile;
        homes |= 1U << tile;
    }
    visit(goal, homes, 1);
    while (!next.empty()) {
        ++depth;
        for (const State state : std::exchange(next, {})) {
            for (unsigned shift = 0; shift < Patterns::kPlaceBits * tiles.size();
                 shift += Patterns::kPlaceBits) {
                const unsigned from = (state.index >> shift) % Patterns::kMostPlaces;
                for (unsigned open = places.beside(1U << from) & state.gaps; open != 0; open &= open - 1) {
                    const auto to = static_cast<unsigned>(std::countr_zero(open));
                    visit(state.index ^ (from ^ to) << shift, state.taken ^ 1U << from ^ 1U << to,
                          1U << from);
                }
            }
        }
    }
    return steps;
}

Patterns build(int side) {
    Patterns patterns;
    for (std::size_t group = 0; const Tiles& tiles : groups_for(side)) {
        for (auto later = static_cast<unsigned>(tiles.size()); const unsigned tile : tiles) {
            patterns.group.at(tile) = group;
            patterns.shift.at(tile) = Patterns::kPlaceBits * --later;
        }
        patterns.steps.at(group++) = measure(Places(side), tiles);
    }
    return patterns;
}

}  // namespace

const Patterns& patterns_for(int side) {
    static std::mutex mutex;
    static std::map<int, Patterns> built;
    const std::scoped_lock lock(mutex);
    if (!built.contains(side)) built.emplace(side, build(side));
    return built.at(side);
}

}  // namespace fruitdrop::slide
