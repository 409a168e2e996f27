// What a cell holds and what each piece does, in words.
#pragma once

#include "pieces/position.hpp"
#include "shell/art/theme_file.hpp"

namespace fruitdrop {

std::string thing_in_words(const Thing& thing, const Theme& theme);
/// Returns a sentence that gives the piece's rule. It is empty for Piece::None.
std::string rule_in_words(Piece piece);

}  // namespace fruitdrop
