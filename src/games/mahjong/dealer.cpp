#include "games/mahjong/dealer.hpp"

#include <algorithm>
#include <unordered_set>

namespace fruitdrop::mahjong {
namespace {

constexpr int kMostShapes = 3000;

class Dismantling {
public:
    Dismantling(const Layout& layout, Random& random) : layout_(layout), random_(random) {}

    Way run(const TileSet& left) {
        if (clears(left)) return {Prospect::Winnable, {backward_.rbegin(), backward_.rend()}};
        return {tried_ < kMostShapes ? Prospect::Unwinnable : Prospect::NotKnown};
    }

private:
    bool clears(const TileSet& left) {
        if (left.none()) return true;
        if (tried_ == kMostShapes || !seen_.insert(left).second) return false;
        ++tried_;
        // Two tiles of one stack never go together, so a stack needs a turn for each of its tiles.
        const std::vector<int> heights = layout_.heights(left);
        const int spare_turns = static_cast<int>(left.count() / 2) - std::ranges::max(heights);
        if (spare_turns < 0) return false;

        std::vector<Tile> free = layout_.free_tiles(left);
        random_.shuffle(free);
        constexpr int kFewTurns = 3;
        if (spare_turns < kFewTurns || has_failed_)
            std::ranges::stable_sort(free, std::greater(), [&](Tile tile) { return heights[tile]; });
        for (std::size_t second = 1; second < free.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                if (!clears(TileSet(left).reset(free[first]).reset(free[second]))) continue;
                backward_.push_back({free[first], free[second]});
                return true;
            }
        }
        has_failed_ = true;
        return false;
    }

    const Layout& layout_;
    Random& random_;
    std::unordered_set<TileSet> seen_;
    std::vector<Pair> backward_;
    int tried_ = 0;
    bool has_failed_ = false;
};

}  // namespace

Way take_apart(const Layout& layout, const TileSet& left, Random& random) {
    return Dismantling(layout, random).run(left);
}

}  // namespace fruitdrop::mahjong
