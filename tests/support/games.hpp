#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "games/fruitdrop/rules/moves.hpp"

namespace fruitdrop::test {

using Rows = std::vector<std::string>;

inline constexpr std::string_view kSpecBoard = "3214\n1223\n4231\n";

FruitGame game_of(std::string_view grid, std::string_view rules = "fruitdrop",
                  std::string_view style = "standard");
Cell cell(std::string_view name);

/// Lists every cell that could be played, without using the core's flood fill.
std::vector<Cell> legal_cells(const Board& board);
Cell random_move(const Board& board, Random& random);

/// Picks a small board with any rule set, style and method.
DealOptions random_options(Random& random);
FruitGame played_out(FruitGame game, Random& random);

/// Returns the message of the InputError that `read` throws, or "accepted".
std::string refusal(const std::function<void()>& read);

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace fruitdrop::test
