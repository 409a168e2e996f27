// The other puzzles, and the way from one game to another.
#pragma once

#include "app/puzzle_entry.hpp"

namespace fruitdrop::app {

const std::vector<const PuzzleEntry*>& all_puzzles();

/// Throws an InputError if there is none.
const PuzzleEntry& puzzle_named(const std::string& name);

/// The puzzle that opens such files, if any does. `present` comes first where several do.
const PuzzleEntry* puzzle_for_ending(const std::string& ending, const std::string& present);

/// Turns to Fruit Drop or to a puzzle, once `prepare` has run on its scene without throwing.
void open_game(Shell& shell, const std::string& name, const std::function<void(GameScene&)>& prepare = {});

}  // namespace fruitdrop::app
