// What --json prints. Scripts depend on these keys: add to them, and change none.
#pragma once

#include <string>

#include "core/game.hpp"

namespace fruitdrop::cli {

/// One object on one line, with its newline.
std::string game_json(const Game& game);

}  // namespace fruitdrop::cli
