// Shares a beam's nodes among the layers that it has still to go through.
#pragma once

#include <algorithm>

#include "solver/kernel.hpp"

namespace fruitdrop::solver {

/// Gives the parts that a layer gets at each stage of the game, where a layer in the middle gets ten.
struct StageParts {
    int opening;
    /// The kept kind is seldom worth taking before the fruit is down to half as much again as that kind.
    int too_soon_after_big_move;
    int ending;
};

inline constexpr StageParts kEvenly{10, 10, 10};
inline constexpr StageParts kForNetwork{18, 5, 15};

class LayerShares {
public:
    LayerShares(int kept_count, StageParts parts)
        : kept_(kept_count), parts_(kept_count > 0 ? parts : kEvenly) {}

    /// Returns how many of `nodes` go to `layer`, if the rest must last to the end of the game.
    [[nodiscard]] std::int64_t share_of(int layer, std::int64_t nodes) const {
        const int left = fruit_left_in(layer);
        const int others = std::max(left - kept_, 0);
        const int opening = std::max(others - kOthersAfterOpening, 0);
        const int ending = std::min(left, 3 * kept_ / 2);
        const int all = parts_.opening * opening + kMiddle * (2 + others - opening) + parts_.ending * ending;
        const int before_big_move = opening > 0 ? parts_.opening : kMiddle;
        const int after_big_move = left > ending ? parts_.too_soon_after_big_move : parts_.ending;
        return nodes * (is_keeping(layer) ? before_big_move : after_big_move) / all;
    }

private:
    static constexpr int kMiddle = 10;
    static constexpr int kOthersAfterOpening = 70;

    int kept_;
    StageParts parts_;
};

}  // namespace fruitdrop::solver
