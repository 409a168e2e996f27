// KMahjongg's .layout files and Kyodai's .lay files.
#pragma once

#include <string_view>

#include "games/mahjong/layout.hpp"

namespace fruitdrop::mahjong {

/// Judges by the first line whether `text` is a KMahjongg or Kyodai layout.
bool looks_like_layout(std::string_view text);

/// Reads the tiles in the order of the file. Throws an InputError that names the line and the cause.
Layout read_layout(std::string_view text);

}  // namespace fruitdrop::mahjong
