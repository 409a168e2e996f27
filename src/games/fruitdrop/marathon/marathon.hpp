// Marathon: board after board from one seed, until the score is short of a stage's target.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game_type_of.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

// Stages count from 1. Stored runs depend on each stage's deal, target and bonus, so none may change.

DealOptions stage_deal(std::uint64_t run_seed, int stage);
/// Returns the score that the whole run needs at the end of the stage.
int stage_target(int stage);
int clearing_bonus(int fruit_left);

/// Returns the stage on which a finished run with this score ended.
int last_stage_of(int score);

struct MarathonRules {
    struct Position {
        std::uint64_t seed = 0;
        int stage = 1;
        /// The score of the earlier stages, with their bonuses.
        int carried = 0;
        FruitPosition board;

        /// A stage ends, and its bonus is paid, as soon as its board has no move left.
        [[nodiscard]] bool is_stage_over() const { return !has_move(board.board); }
        [[nodiscard]] int bonus() const {
            return is_stage_over() ? clearing_bonus(board.board.fruit_count()) : 0;
        }
        [[nodiscard]] int score() const { return carried + board.points + bonus(); }
        bool operator==(const Position&) const = default;
    };
    struct Move {
        /// A move with no cell goes on to the next stage.
        std::optional<Cell> cell;
        bool operator==(const Move&) const = default;
    };
    using Report = MoveEvents;
    static constexpr const char* kName = "marathon";

    static std::vector<Option> options() { return {}; }
    static Position deal(const Variant& variant, std::uint64_t seed);
    static std::optional<Position> after(Position position, Move move, MoveEvents* events = nullptr);
    static Status status(const Position& position);
    static int count(const Position& position) { return position.score(); }

    static std::string write_start(const Position& position) { return std::to_string(position.seed); }
    static Position read_start(std::string_view text);
    static std::string write_move(Move move);
    static std::optional<Move> read_move(std::string_view word);
};

using MarathonRun = GameOf<MarathonRules>;

BoardInPlay present_stage(const MarathonRun& run);
/// Returns the largest group that the run has taken, from the start of `first_stage` on.
Removal largest_group_of(const MarathonRun& run, int first_stage = 1);

const GameType& marathon_type();

}  // namespace fruitdrop
