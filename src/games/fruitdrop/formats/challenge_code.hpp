// A deal and its moves as a code, which proves its score. docs/developer/codes.md gives the format, which may
// never change.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// `game` was dealt from a seed.
std::string write_challenge_code(const FruitGame& game, bool assisted);

/// Whether a word of `text` starts as a challenge code does.
bool mentions_challenge_code(std::string_view text);

/// The game of the code in `text`, with its moves played, if one is there whole. Other words may surround it
/// or wrap it. Throws an InputError if there are two.
std::optional<FruitGame> find_challenge(std::string_view text);

}  // namespace fruitdrop
