// The files of several puzzles that the player has opened.
#pragma once

#include "games/sudoku/grid.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::sudoku {

bool has_collections(GameScreen& game);

/// Shows their puzzles, starting at the game in hand.
void show_collections(GameScreen& game);

/// Where the game in hand is from a collection, its name and the puzzle's place in it. Otherwise it is empty.
std::string place_in_collection(GameScreen& game);

/// Turns from the first puzzle of a collection that has just been opened to the one in progress, or else to
/// the first that is not solved.
void go_on_with_collection(GameScreen& game);

/// Where the game in hand is from a collection, the next puzzle of it that is not solved.
std::optional<Grid> next_in_collection(GameScreen& game);

/// Goes on with the puzzle if it is in progress. Throws an InputError unless it has one solution.
void play_puzzle(GameScreen& game, const Grid& puzzle);

}  // namespace fruitdrop::sudoku
