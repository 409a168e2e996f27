// The puzzle of the day, which the generator makes from the date alone.
#pragma once

#include "base/date.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// What the puzzles of one weekday have in common.
struct Weekday {
    /// The name of the outline in assets/puzzles.
    const char* outline;
    /// The emoji stands for the day's piece in a shared result.
    const char* emoji;
    /// The seeker wins all three stars in at least and at most this percentage of its games.
    int least_ease;
    int most_ease;
    /// A puzzle is refused if random play wins it in more than this many of a hundred games.
    int most_luck;
};

const Weekday& weekday_of(Date date);

/// Returns the level with its solution. It is the same on every machine.
FruitGame daily_puzzle(Date date);
FruitGame without_solution(FruitGame level);

/// Returns the date of the past week, or of tomorrow, whose puzzle has the board and the goals of `game`.
std::optional<Date> recent_puzzle_date(const FruitGame& game, Date today);

}  // namespace fruitdrop
