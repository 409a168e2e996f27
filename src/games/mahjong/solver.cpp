#include "games/mahjong/solver.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace fruitdrop::mahjong {
namespace {

constexpr int kMostPositions = 24'000;
/// An early mistake is found far sooner by starting again than by backing up.
constexpr int kFirstTry = 150;

class Search {
public:
    Search(Position position, std::stop_token stop) : position_(std::move(position)), stop_(std::move(stop)) {
        for (Tile tile = 0; tile < position_.faces.size(); ++tile)
            of_face_.at(position_.sort_at(tile)).set(tile);
    }

    Way run() {
        const TileSet start = position_.left;
        for (int tries = 0, spent = 0; spent < kMostPositions && !stop_.stop_requested(); ++tries) {
            allowed_ = kFirstTry + 10 * tries;
            spent += allowed_;
            if (wins(start)) return {Prospect::Winnable, {backward_.rbegin(), backward_.rend()}};
            if (allowed_ >= 0) return {Prospect::Unwinnable};
        }
        return {};
    }

private:
    /// Plays an easier game, after de Bondt (2012): once one pair of a face has gone, the rest of that face
    /// may go singly. A position that cannot be won even so is lost.
    [[nodiscard]] bool could_win(TileSet left) const {
        std::array<bool, kFaces + 1> opened{};
        for (TileSet before; before != left;) {
            before = left;
            std::array<Tile, kFaces + 1> waiting{};
            waiting.fill(kMostTiles);
            for (Tile tile = position_.faces.size(); tile-- > 0;) {
                if (!position_.layout->is_free(tile, left)) continue;
                const Face face = position_.sort_at(tile);
                if (!opened[face] && waiting[face] == kMostTiles) {
                    waiting[face] = tile;
                    continue;
                }
                if (!std::exchange(opened[face], true)) left.reset(waiting[face]);
                left.reset(tile);
            }
        }
        return left.none();
    }

    std::vector<Pair> pairs_to_try(const TileSet& left) {
        position_.left = left;
        std::vector<Pair> pairs = available_pairs(position_);
        std::array<std::size_t, kFaces + 1> pairs_of{};
        for (const Pair& pair : pairs) ++pairs_of[position_.sort_at(pair.first)];
        // When all that is left of a face is free, taking it cannot do harm.
        for (const Pair& pair : pairs) {
            const Face face = position_.sort_at(pair.first);
            const std::size_t count = (of_face_[face] & left).count();
            if (pairs_of[face] == count * (count - 1) / 2) return {pair};
        }
        random_.shuffle(pairs);
        return pairs;
    }

    bool wins(const TileSet& left) {
        if (left.none()) return true;
        if (lost_.contains(left) || --allowed_ < 0) return false;
        if (could_win(left)) {
            for (const Pair& pair : pairs_to_try(left)) {
                if (wins(TileSet(left).reset(pair.first).reset(pair.second))) {
                    backward_.push_back(pair);
                    return true;
                }
                if (allowed_ < 0) return false;
            }
        }
        lost_.insert(left);
        return false;
    }

    Position position_;
    std::stop_token stop_;
    std::array<TileSet, kFaces + 1> of_face_;
    std::unordered_set<TileSet> lost_;
    std::vector<Pair> backward_;
    /// Counts the positions that this try may still visit, and is negative once it has run out.
    int allowed_ = 0;
    Random random_{0};
};

}  // namespace

Way solve(const Position& position, const std::stop_token& stop) {
    return Search(position, stop).run();
}

std::optional<std::size_t> last_winnable_of(std::span<const Position> history, const std::stop_token& stop) {
    // A lost game stays lost until it is shuffled, so a binary search works after the last shuffle.
    const auto since_shuffle = std::ranges::find_if(
        history, [&](const Position& each) { return each.faces == history.back().faces; });
    const auto lost = std::partition_point(since_shuffle, history.end(), [&](const Position& each) {
        return solve(each, stop).prospect == Prospect::Winnable;
    });
    if (lost == since_shuffle) return std::nullopt;
    return lost - history.begin() - 1;
}

}  // namespace fruitdrop::mahjong
