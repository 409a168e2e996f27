#include "games/slide/solver_deepening.hpp"

#include <algorithm>

#include "games/slide/solver_patterns.hpp"

namespace fruitdrop::slide {
namespace {

using Place = unsigned;
constexpr Place kNowhere = Patterns::kMostPlaces;

/// Keeps the pattern tables' estimate for a board up to date, step by step.
class Estimate {
public:
    explicit Estimate(const Patterns& patterns) : patterns_(patterns) {}

    /// Returns how much the estimate changes. Moving the tile back undoes it.
    int move(unsigned tile, Place from, Place to) {
        const std::size_t group = patterns_.group[tile];
        const std::uint8_t* steps = patterns_.steps[group].data();
        const int before = steps[indices_[group]];
        indices_[group] ^= (from ^ to) << patterns_.shift[tile];
        return steps[indices_[group]] - before;
    }

    [[nodiscard]] int total() const {
        int sum = 0;
        for (std::size_t group = 0; group < Patterns::kGroups; ++group)
            sum += patterns_.steps[group][indices_[group]];
        return sum;
    }

private:
    const Patterns& patterns_;
    std::array<unsigned, Patterns::kGroups> indices_{};
};

class Search {
public:
    Search(const Position& position, Effort effort, std::stop_token stop)
        : plain_(patterns_for(position.side)),
          mirrored_(plain_),
          weight_(kWeights.at(static_cast<std::size_t>(effort))),
          stop_(std::move(stop)) {
        const auto side = static_cast<unsigned>(position.side);
        for (Place place = 0; place < side * side; ++place) {
            mirror_[place] = place % side * side + place / side;
            tiles_[place] = static_cast<unsigned>(position.tiles[place]);
            neighbours_[place].fill(kNowhere);
            auto* neighbour = neighbours_[place].data();
            if (place >= side) *neighbour++ = place - side;
            if (place % side > 0) *neighbour++ = place - 1;
            if (place % side < side - 1) *neighbour++ = place + 1;
            if (place / side < side - 1) *neighbour = place + side;
        }
        for (Place place = 0; place < side * side; ++place) {
            if (tiles_[place] == kGap) {
                gap_ = place;
                continue;
            }
            plain_.move(tiles_[place], 0, place);
            mirrored_.move(mirror_[tiles_[place]], 0, mirror_[place]);
        }
    }

    std::optional<std::vector<int>> run() {
        const int plain = plain_.total();
        const int mirrored = mirrored_.total();
        // Every line from one board is odd in length, or every line is even.
        for (int budget = weight_ * std::max(plain, mirrored);
             !descend(gap_, kNowhere, budget, plain, mirrored); budget += 2 * kStepCost) {
            if (stop_.stop_requested()) return std::nullopt;
        }
        std::ranges::reverse(line_);
        return line_;
    }

private:
    static constexpr int kStepCost = 4;
    /// Gives, for each Effort, what the search charges for each step that is estimated to remain.
    static constexpr std::array kWeights{kStepCost, 5, 6};
    static constexpr int kWorthStopping = 36 * kStepCost;

    bool descend(Place gap, Place last_gap, int budget, int plain, int mirrored) {
        if (plain == 0) return true;
        if (budget > kWorthStopping && stop_.stop_requested()) return false;
        budget -= kStepCost;
        for (const Place* from = neighbours_[gap].data(); *from != kNowhere; ++from) {
            if (*from == last_gap) continue;
            const unsigned tile = tiles_[*from];
            const int next_plain = plain + plain_.move(tile, *from, gap);
            if (weight_ * next_plain <= budget) {
                const int next_mirrored =
                    mirrored + mirrored_.move(mirror_[tile], mirror_[*from], mirror_[gap]);
                tiles_[gap] = tile;
                if (weight_ * next_mirrored <= budget &&
                    descend(*from, gap, budget, next_plain, next_mirrored)) {
                    line_.push_back(static_cast<int>(tile));
                    return true;
                }
                tiles_[*from] = tile;
                mirrored_.move(mirror_[tile], mirror_[gap], mirror_[*from]);
            }
            plain_.move(tile, gap, *from);
        }
        return false;
    }

    Estimate plain_;
    /// A board flipped about its diagonal takes as many steps, but the tables see it differently.
    Estimate mirrored_;
    int weight_;
    std::stop_token stop_;
    Place gap_ = 0;
    std::array<unsigned, Patterns::kMostPlaces> tiles_{};
    std::array<Place, Patterns::kMostPlaces> mirror_{};
    std::array<std::array<Place, 5>, Patterns::kMostPlaces> neighbours_{};
    std::vector<int> line_;
};

}  // namespace

std::optional<std::vector<int>> deepen(const Position& position, Effort effort, const std::stop_token& stop) {
    return Search(position, effort, stop).run();
}

}  // namespace fruitdrop::slide
