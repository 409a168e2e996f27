// Fruit Drop's levels, which are the game files in assets/levels. docs/developer/levels.md describes them.
#pragma once

#include "engine/levels.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// Returns the chapters that assets/journey.txt lists.
std::span<const Chapter> fruit_chapters();

/// A level's file is read when the level is first needed, so that the program starts quickly.
const Level& fruit_level(int id);

}  // namespace fruitdrop
