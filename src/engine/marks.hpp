// Marks say how a game was played, such as with undo or hints. A saved or exported game carries them as a
// comment, so that any program which reads the file can skip them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "store/rows.hpp"

namespace fruitdrop {

/// Lists the marks that apply, out of "undo", "hint", "repeat" and "assisted".
std::vector<std::string> mark_names(const store::AttemptInfo& info);

/// Returns a game's file with a last line added for the marks, if there are any.
std::string with_marks(const std::string& text, const store::AttemptInfo& info);

/// Reads the marks in a game's file. The other fields of the result keep their defaults.
store::AttemptInfo marks_in(std::string_view text);

}  // namespace fruitdrop
