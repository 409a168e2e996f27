// Reads the values that files and flags share. Each reader throws an InputError that names the limit.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

std::uint64_t read_seed(std::string_view text);

/// Reads a size written as "WxH", with both sides from `least` to `most`.
Size read_size(std::string_view text, Size least = {kShortestSide, kShortestSide},
               Size most = {kLongestSide, kLongestSide});

}  // namespace fruitdrop
