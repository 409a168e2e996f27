// Fruit Drop's levels, which are the game files in assets/levels. docs/developer/levels.md describes them.
#pragma once

#include "engine/levels.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// The chapters that assets/journey.txt lists.
std::span<const Chapter> fruit_chapters();

/// A level's file is read when the level is first needed, so that the start need not read them all.
const Level& fruit_level(int id);

}  // namespace fruitdrop
