// A challenge code holds a deal and its moves, and so proves a score. docs/developer/codes.md gives the
// format, which may never change.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// `game` must have been dealt from a seed.
std::string write_challenge_code(const FruitGame& game, bool assisted);

/// Finds a whole challenge code in `text`, and returns its game with the moves played. The code may be
/// wrapped, or stand among other words. Throws an InputError if there are two codes.
std::optional<FruitGame> find_challenge(std::string_view text);

}  // namespace fruitdrop
