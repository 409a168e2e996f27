// A game from wherever a player may give one.
#pragma once

#include <string>
#include <string_view>

#include "formats/game_file.hpp"

namespace fruitdrop {

/// The contents of a file or the clipboard.
Game read_game(std::string_view bytes, const Overrides& overrides = {});

/// The command line's GAME: a path, or - for standard input. A refusal names it.
Game load_game(const std::string& source, const Overrides& overrides = {});

}  // namespace fruitdrop
