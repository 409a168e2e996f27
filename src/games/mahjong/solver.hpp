#pragma once

#include <stop_token>

#include "games/mahjong/mahjong.hpp"

namespace fruitdrop::mahjong {

/// A short search for a way to win, which sees the faces of covered tiles too.
Way solve(const Position& position, const std::stop_token& stop = {});

}  // namespace fruitdrop::mahjong
