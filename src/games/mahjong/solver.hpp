#pragma once

#include <stop_token>

#include "games/mahjong/mahjong.hpp"

namespace fruitdrop::mahjong {

/// A short search for a way to win, which sees the faces of covered tiles too.
Way solve(const Position& position, const std::stop_token& stop = {});

/// Of a game's positions in order, the last for which solve() finds a way.
std::optional<std::size_t> last_winnable_of(std::span<const Position> history,
                                            const std::stop_token& stop = {});

}  // namespace fruitdrop::mahjong
