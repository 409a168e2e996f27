#include "engine/seeds.hpp"

#include <algorithm>
#include <random>

namespace fruitdrop {

std::uint64_t fresh_seed() {
    constexpr std::uint64_t kSeedCount = std::uint64_t{1} << 30U;
    return std::random_device()() % kSeedCount;
}

DealOptions options_like(const Game& game) {
    const int kinds = std::max(kFewestDealtKinds, game.kinds());
    DealOptions options =
        game.origin().value_or(DealOptions{game.rules(), game.style(), game.board().size(), kinds});
    // A tiny board from a file may have more kinds than a balanced deal allows.
    if (!can_deal(options)) options.method = Method::Random;
    options.seed = fresh_seed();
    return options;
}

}  // namespace fruitdrop
