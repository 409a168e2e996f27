// A level code holds a level's name, board and goals, and no solution. docs/developer/codes.md gives the
// format, which may never change.
#pragma once

#include "games/fruitdrop/formats/code_digits.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// All that a level code holds. Unlike a game, the parts need not fit together: the fruit may float, say.
struct LevelParts {
    FruitRules rules;
    FruitPosition board;
    std::vector<Goal> goals{};
    std::string name{};

    bool operator==(const LevelParts&) const = default;
};

LevelParts parts_of(const FruitGame& game, const LevelInfo& level);
/// Makes a game of the parts as they are, and checks nothing.
FruitGame level_from(const LevelParts& parts);

CodeDigits digits_of(const LevelParts& parts);
/// Throws an InputError unless digits_of() could have written the digits.
LevelParts read_level_parts(std::span<const unsigned> digits);

std::string write_level_code(const FruitGame& game, const LevelInfo& level);
inline std::string write_level_code(const FruitGame& game) {
    return write_level_code(game, game.level_info());
}

/// Finds a whole level code in `text`, in which it may be wrapped or stand among other words. Throws an
/// InputError if there are two, or if the code holds nothing that a game file could.
std::optional<FruitGame> find_level_code(std::string_view text);

}  // namespace fruitdrop
