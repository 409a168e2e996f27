// The other puzzles, and the way from one game to another.
#pragma once

#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

const std::vector<const PuzzleEntry*>& all_puzzles();

/// Throws an InputError if there is none.
const PuzzleEntry& puzzle_named(const std::string& name);

/// A puzzle that `suits`, if any does. The one named `present` comes first.
const PuzzleEntry* find_puzzle(const std::function<bool(const PuzzleEntry&)>& suits,
                               const std::string& present);

/// Turns to Fruit Drop or to a puzzle, once `prepare` has run on its scene without throwing.
void open_game(Shell& shell, const std::string& name, const std::function<void(GameScene&)>& prepare = {});

}  // namespace fruitdrop::app
