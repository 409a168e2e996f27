// Reads a game in any of the formats that a player may give.
#pragma once

#include <string>
#include <string_view>

#include "games/fruitdrop/rules/game_file.hpp"

namespace fruitdrop {

/// Reads a game file, a share code, a challenge code, or a Tatham game ID or save.
FruitGame read_game(std::string_view bytes, const Overrides& overrides = {});

/// Loads the GAME operand: a path, - for standard input, a share code or a game ID. An error names it.
FruitGame load_game(const std::string& source, const Overrides& overrides = {});

/// Loads every board from a GAME operand, which may be a file of several.
std::vector<FruitGame> load_each_game(const std::string& source, const Overrides& overrides = {});

/// Whether the text has a code, rules, a goal or a Tatham format. A bare grid could be of any game.
bool looks_like_fruit_drop(std::string_view bytes);

/// The text that a GAME operand stands for, and what an error message calls it.
struct SourceText {
    std::string place;
    std::string text;
};
SourceText text_of_source(const std::string& source);

/// Calls `read` with the text that the command line's GAME operand stands for.
template <typename Read>
auto with_source_text(const std::string& source, Read read) {
    const SourceText given = text_of_source(source);
    return with_error_context(given.place, [&] { return read(given.text); });
}

}  // namespace fruitdrop
