// A game from wherever a player may give one.
#pragma once

#include <string>
#include <string_view>

#include "games/fruitdrop/rules/game_file.hpp"

namespace fruitdrop {

/// The contents of a file or the clipboard: a game file, a share code, a challenge, or a Tatham game ID or
/// save.
FruitGame read_game(std::string_view bytes, const Overrides& overrides = {});

/// The command line's GAME: a path, - for standard input, a share code or a game ID. A refusal names it.
FruitGame load_game(const std::string& source, const Overrides& overrides = {});

/// The same for a file that may hold many boards.
std::vector<FruitGame> load_each_game(const std::string& source, const Overrides& overrides = {});

/// Whether the text has a code, a line of rules, a goal or a format of Tatham's. A bare grid could be of any
/// game.
bool looks_like_fruit_drop(std::string_view bytes);

}  // namespace fruitdrop
