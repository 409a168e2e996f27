#pragma once

#include <stop_token>

#include "games/mahjong/mahjong.hpp"

namespace fruitdrop::mahjong {

/// Searches briefly for a way to win. The search sees the faces of covered tiles too.
Way solve(const Position& position, const std::stop_token& stop = {});

/// Returns the index of the last position in `history` for which solve() finds a way to win.
std::optional<std::size_t> last_winnable_of(std::span<const Position> history,
                                            const std::stop_token& stop = {});

}  // namespace fruitdrop::mahjong
