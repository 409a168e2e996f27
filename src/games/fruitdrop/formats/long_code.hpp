// What challenge codes and level codes have in common: a prefix, digits and a checksum, which are found again
// in a message however a chat has wrapped or quoted them.
#pragma once

#include "games/fruitdrop/formats/code_digits.hpp"

namespace fruitdrop {

inline constexpr std::string_view kChallengePrefix = "FD2";
inline constexpr std::string_view kLevelPrefix = "FD3";

std::string write_long_code(std::string_view prefix, CodeDigits digits);

/// Whether a word of `text` starts with `prefix`, in either letter case.
bool mentions_code(std::string_view text, std::string_view prefix);

/// Returns the digits between `prefix` and a checksum that fits them. Throws an InputError if the text has
/// two such codes that differ.
std::optional<CodeDigits> find_long_code(std::string_view text, std::string_view prefix);

}  // namespace fruitdrop
