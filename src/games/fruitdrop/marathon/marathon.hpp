// Marathon: board after board from one seed, each with a target, and a choice of boons between them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game_type_of.hpp"
#include "games/fruitdrop/marathon/stages.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// The values of a Marathon's one option. A plain run has the stages of plain_stages.hpp, and no boons.
inline constexpr const char* kPlainRun = "plain";
inline constexpr const char* kBoonRun = "boons";

/// What a run waits for.
enum class RunPhase {
    Popping,
    /// The stage is passed, and there are boons to choose from.
    Choosing,
    /// The stage is passed, and there is nothing to choose.
    Passed,
    /// The stage that wins the run is passed, and the player may finish or go on.
    Victory,
    /// The target is missed, but a life is left.
    Reprieve,
    Over,
};

struct RunPosition {
    std::uint64_t seed = 0;
    bool is_plain = false;
    int stage = 1;
    /// The score of the earlier stages, with their bonuses.
    int carried = 0;
    /// The board's points include what the boons have added.
    FruitPosition board;
    Boons boons{};
    int lives_used = 0;
    bool has_retired = false;

    /// What the boons need to remember of the present stage.
    struct Memory {
        int pops = 0;
        Kind last_kind = kEmpty;
        int last_size = 0;
        int late_pods_used = 0;
        bool operator==(const Memory&) const = default;
    } memory{};

    /// A stage ends, and its bonus is paid, as soon as its board has no move left.
    [[nodiscard]] bool is_stage_over() const { return !has_move(board); }
    [[nodiscard]] int bonus_for(int fruit_left) const;
    [[nodiscard]] int bonus() const { return is_stage_over() ? bonus_for(board.fruit_left()) : 0; }
    [[nodiscard]] int score() const { return carried + board.points + bonus(); }
    /// Returns the points that count toward the target. Only a plain run counts those of earlier stages.
    [[nodiscard]] int toward_target() const { return score() - (is_plain ? 0 : carried); }
    [[nodiscard]] int target_of(int any_stage) const;
    [[nodiscard]] int target() const { return target_of(stage); }
    [[nodiscard]] const Twist* twist_at(int any_stage) const {
        return is_plain ? nullptr : twist_of(seed, any_stage);
    }
    /// Returns the rules by which each board is played.
    [[nodiscard]] FruitRules rules() const;
    [[nodiscard]] RunPhase phase() const;
    [[nodiscard]] Boons offers() const { return is_plain ? Boons{} : offers_after(seed, stage, boons); }
    /// Whether the boon is one that works only once, and has done so.
    [[nodiscard]] bool has_spent(const Boon& boon) const {
        return boon.lives > 0 && lives_used >= boon.lives;
    }

    bool operator==(const RunPosition&) const = default;
};

struct MarathonRules {
    using Position = RunPosition;
    /// A move pops the group at a cell, takes a boon or retires. One that does none of these goes on.
    struct Move {
        std::optional<Cell> cell{};
        const Boon* boon = nullptr;
        bool retires = false;
        bool operator==(const Move&) const = default;
    };
    struct Report {
        /// The points of the strike include the shares.
        MoveEvents events;
        std::vector<Share> shares;
    };
    static constexpr const char* kName = "marathon";

    static std::vector<Option> options();
    /// `variant` is in its canonical form, in which a plain run has no value.
    static Position deal(const Variant& variant, std::uint64_t seed);
    static std::optional<Position> after(Position position, Move move, Report* report = nullptr);
    static Status status(const Position& position);
    static int count(const Position& position) { return position.score(); }

    static std::string write_start(const Position& position);
    static Position read_start(std::string_view text);
    static std::string write_move(Move move);
    static std::optional<Move> read_move(std::string_view word);
};

using MarathonRun = GameOf<MarathonRules>;

BoardInPlay present_stage(const MarathonRun& run);
/// Returns the largest group that the run has taken, from the start of `first_stage` on.
Removal largest_group_of(const MarathonRun& run, int first_stage = 1);
/// Returns all the points that the boon with this id has added, from the start of `first_stage` on.
int earnings_of(const MarathonRun& run, std::string_view id, int first_stage = 1);

const GameType& marathon_type();

}  // namespace fruitdrop
