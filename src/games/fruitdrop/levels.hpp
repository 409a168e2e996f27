// The ladder of fixed boards, as tools/make_puzzles.cpp writes it: one puzzle a line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/fruitdrop/fruit_game.hpp"

namespace fruitdrop {

struct Puzzle {
    /// The best possible score, which has to be reached. With none, the board has to be cleared.
    std::optional<int> target;
    /// Random moves win once in this many games.
    double difficulty = 1;
    /// Its rows from the top, joined by slashes.
    std::string grid;
    std::string winning_moves;

    [[nodiscard]] Game game() const;
    [[nodiscard]] bool is_won_by(const Outcome& outcome) const {
        return target ? outcome.over && outcome.score >= *target : outcome.cleared;
    }
};

std::vector<Puzzle> read_puzzles(std::string_view bytes);
std::string write_puzzle(const Puzzle& puzzle);

}  // namespace fruitdrop
