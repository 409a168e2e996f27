// The files in which sliding boards are published. docs/player/slide.md lists them.
#pragma once

#include "games/slide/slide.hpp"

namespace fruitdrop::slide {

/// Visits each board as it is read. Throws InputErrors that name the line.
void for_each_board(std::FILE* stream, Blank blank, const std::function<void(const Position&)>& visit);

/// Returns the first board of a file, and its line.
std::pair<int, Position> read_first(std::string_view text, Blank blank);

}  // namespace fruitdrop::slide
