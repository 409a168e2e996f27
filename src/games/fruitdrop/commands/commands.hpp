// Fruit Drop's part of the command line.
#pragma once

#include "engine/game_type.hpp"
#include "games/fruitdrop/rules/game_file.hpp"

namespace fruitdrop {

std::vector<Command> fruit_commands(const GameType& type);
Command play_command();
Command solve_command();
Command review_command();
Command share_command(const GameType& type);
Command levels_command();
Command puzzle_command();

/// Returns the game that the GAME operand names, or else the deal that the flags ask for.
FruitGame game_to_play(const Arguments& arguments);

inline constexpr auto kReadNodes = number_between<std::int64_t>(1, 1'000'000'000'000);

Operand game_operand();
/// Returns the flags --rules and --style, followed by `others`.
std::vector<Flag> with_rule_flags(const std::vector<Flag>& others);
Overrides overrides_in(const Arguments& arguments);

}  // namespace fruitdrop
