// An outline is a level file in which a ? stands for a fruit or a number that the generator is to choose.
// docs/developer/levels.md describes it.
#pragma once

#include "core/random.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

struct GoalOutline {
    /// The goal at its easiest: with no limit if that is open, and with the least amount if that is.
    Goal goal;
    bool has_open_amount = false;
    /// For `in ?+2`, the limit is two more than the fewest moves.
    std::optional<int> spare_moves{};
};

struct Outline {
    /// The level with its name and lesson, and with some fruit in each open cell.
    FruitGame game;
    Group open_cells{};
    std::vector<Kind> kinds{};
    std::vector<GoalOutline> goals{};
    /// The bounds on the length of the solution.
    int fewest_moves = 0;
    int most_moves = 0;
    /// The percentage of its games in which the seeker should win all three stars.
    int ease = 0;
    /// The percentage of open cells that copy a neighbour, which makes larger groups.
    int clumps = 0;
    /// The name of the piece without which the level must fail, or `earned` for earned pods.
    std::string needs{};
    /// These pieces go into open cells, wherever chance puts them.
    std::vector<Piece> scattered{};
    int tries = 0;
    std::uint64_t seed = 0;
};

/// An outline may draw several boards, with a blank line between them. They are taken in turn, by `number`.
Outline read_outline(std::string_view text, std::size_t number = 0);

/// Returns the outline with its scattered pieces put in place.
Outline with_pieces_scattered(Outline outline, Random& random);

/// A search for a better filling changes this many cells in a hundred. The puzzles of the day depend on it.
inline constexpr int kChanceOfChange = 12;

/// Gives each open cell of `start` a new fruit, with this chance in a hundred.
FruitGame refilled(FruitPosition start, const Outline& outline, int chance, Random& random);

}  // namespace fruitdrop
