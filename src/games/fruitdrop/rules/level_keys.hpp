// The keys that make a game file a level: its name, lesson, goals and solution.
#pragma once

#include <string>

#include "base/keyed_text.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

inline constexpr std::size_t kLongestName = 40;

/// A name may be "Level #1", so on its line only a # between two spaces starts a comment.
std::string name_line_without_comment(std::string_view line);
/// Returns the nearest name to `typed` that comes back from a file unchanged.
std::string tidy_name(std::string_view typed);

/// Reads the keys of a level whose board is that of `game`, which has no moves yet.
LevelInfo read_level_info(const FruitGame& game, const KeyedText& keys);

/// Writes the lines that stand above a level's board, which do not include the solution.
std::string write_level_heading(const LevelInfo& level);

/// Throws an InputError for text that is no goal, or that names a kind which the game does not start with.
Goal read_goal_for(const FruitGame& game, std::string_view text);

}  // namespace fruitdrop
