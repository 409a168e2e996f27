// The game file: a starting grid, settings and moves. docs/player/game-file.md describes it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/lines.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Settings given as flags, which win over a game's own.
struct Overrides {
    std::optional<Rules> rules;
    std::optional<Style> style;
    std::optional<std::uint64_t> seed;
    std::optional<int> kinds;
};

/// How many boards a reader accepts. With One, a file of several is refused at its second board.
enum class Boards { One, Each };

std::vector<FruitGame> read_game_file(std::span<const Line> lines, const Overrides& overrides, Boards wanted);

std::string write_game_file(const FruitGame& game);

}  // namespace fruitdrop
