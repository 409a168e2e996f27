#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "cli/game_list.hpp"

namespace fruitdrop::cli {

enum ExitStatus : int { kDone = 0, kFailed = 1, kBadUsage = 2 };

/// Runs the command line `words`, which leaves out the program's name.
ExitStatus run(std::vector<std::string> words, std::ostream& out, std::ostream& errors,
               std::span<const GameEntry> games = all_games());

}  // namespace fruitdrop::cli
