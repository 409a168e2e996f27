// The files of several puzzles that the player has opened.
#pragma once

#include "games/sudoku/grid.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::sudoku {

bool has_collections(GameScreen& game);

/// Shows their puzzles, starting at the game in hand.
void show_collections(GameScreen& game);

/// Where the game in hand is from a collection, the next puzzle of it that is not solved.
std::optional<Grid> next_in_collection(GameScreen& game);

/// Goes on with the puzzle if it is in progress. Throws an InputError unless it has one solution.
void play_puzzle(GameScreen& game, const Grid& puzzle);

}  // namespace fruitdrop::sudoku
