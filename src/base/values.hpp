// The values that game files and flags share. Each reader takes either letter case, and throws an
// InputError that names the choices or the limit.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fruitdrop/core/deal.hpp"

namespace fruitdrop {

Rules read_rules(std::string_view text);
Style read_style(std::string_view text);
Method read_method(std::string_view text);
std::uint64_t read_seed(std::string_view text);
int read_kinds(std::string_view text, int fewest);

/// "WxH", with both sides from `least` to `most`.
Size read_size(std::string_view text, Size least = {kShortestSide, kShortestSide},
               Size most = {kLongestSide, kLongestSide});

/// The names that the readers take, as "a, b, c".
std::string rules_names();
std::string style_names();
std::string method_names();

}  // namespace fruitdrop
