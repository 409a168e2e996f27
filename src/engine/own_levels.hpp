// Levels from outside the Journey: those on the shelf, the puzzles of the day, and one that is being tested.
// Each has a negative id, so that its stars and its tries are stored as those of the Journey are.
#pragma once

#include "engine/game_type.hpp"
#include "engine/profile.hpp"

namespace fruitdrop {

/// A level that is being tested keeps no stars.
inline constexpr int kTestedLevel = -1;

int puzzle_id(Date date);
std::optional<Date> date_of_puzzle(int id);

bool is_shelf_id(int id);

enum class Provenance { Made, Received };

/// A level's id depends on its board and its goals, and not on its name.
int shelf_id(const GameType& type, const Game& level);
/// Puts the level on the shelf, and returns its id.
int put_on_shelf(Profile& profile, const GameType& type, const Game& level, Provenance provenance);

}  // namespace fruitdrop
