// What a cell holds, what each piece does and what a move did, in words.
#pragma once

#include "pieces/move_events.hpp"
#include "shell/art/theme_file.hpp"

namespace fruitdrop {

std::string thing_in_words(const Thing& thing, const Theme& theme);
/// Returns a sentence that gives the piece's rule. It is empty for Piece::None.
std::string rule_in_words(Piece piece);
std::string move_in_words(const MoveEvents& events, const Theme& theme);

}  // namespace fruitdrop
