// Boards that the player did not give a seed for.
#pragma once

#include <cstdint>

#include "games/fruitdrop/fruit_game.hpp"

namespace fruitdrop {

/// 30 bits, so that share codes stay short.
std::uint64_t fresh_seed();

/// The options for another board of `game`'s sort, with a fresh seed.
DealOptions options_like(const Game& game);

}  // namespace fruitdrop
