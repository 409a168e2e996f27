// The files of several puzzles that the player has opened.
#pragma once

#include "games/sudoku/grid.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop::sudoku {

bool has_collections(GameScreen& game);

/// Shows the puzzles of the player's collections, starting at the current game.
void show_collections(GameScreen& game);

/// Returns the name of the current game's collection and its place there, or else an empty string.
std::string place_in_collection(GameScreen& game);

/// Moves from the first puzzle of a collection that has just been opened to the puzzle in progress, or else
/// to the first that is not solved.
void go_on_with_collection(GameScreen& game);

/// Returns the next unsolved puzzle of the current game's collection, if it is from one.
std::optional<Grid> next_in_collection(GameScreen& game);

/// Starts the puzzle, or continues it if it is in progress. Throws an InputError unless it has one solution.
void play_puzzle(GameScreen& game, const Grid& puzzle);

}  // namespace fruitdrop::sudoku
