// The marks of a try, as a saved or exported game carries them. They are a comment in its file, so that any
// program which reads such files can pass over them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "store/rows.hpp"

namespace fruitdrop {

/// Those of undo, hint, repeat and assisted that apply.
std::vector<std::string> mark_names(const store::AttemptInfo& info);

/// A game's file with a last line for the marks, if there are any.
std::string with_marks(const std::string& text, const store::AttemptInfo& info);

/// The marks that a game's file has. The rest of the answer is as for a new try.
store::AttemptInfo marks_in(std::string_view text);

}  // namespace fruitdrop
