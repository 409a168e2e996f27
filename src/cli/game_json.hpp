// What --json prints. Scripts depend on these keys: add to them, and change none.
#pragma once

#include <string>

#include "core/game.hpp"

namespace fruitdrop::cli {

/// One object on one line, with its newline.
/// `origin` is worked out if it is not given; on a tiny board two methods can deal alike.
std::string game_json(const Game& game, std::optional<DealOptions> origin = std::nullopt);

}  // namespace fruitdrop::cli
