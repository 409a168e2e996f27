// What is known about the positions of one deal. Every entry comes from a line that the core has replayed.
#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <unordered_map>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop {

/// The first move of a known game, and where that game leads.
struct Plan {
    Cell move;
    /// The final score, less the points already made.
    int gain = 0;
    /// The largest group of that game.
    Removal largest{};
    /// The move after this one, unless this is the last.
    std::optional<Cell> next_move{};
    /// How many of the game's goals are met at its end. It is 0 in a plan that is only for the score.
    int goals_met = 0;
};

/// One move of a known game. Plans are built from these, from the last move to the first.
struct PlanStep {
    PlanStep(std::uint64_t key, Cell cell, const MoveReport& report);

    /// The plan of making this move, and then following `rest`.
    [[nodiscard]] Plan then(Plan rest) const;

    /// The key of the position before it.
    std::uint64_t from;
    Cell move;
    int points;
    Removal removal;
};

struct Knowledge {
    /// Only ever replaced by a better one, so following plans never lowers the score that they lead to.
    std::optional<Plan> best;
    std::optional<Plan> clearing;
    bool proven_unclearable = false;
    /// The search for a clearing line has had its turn.
    bool clearing_searched = false;
    /// So has the longest search for the score.
    bool score_searched = false;
    /// The exact search has had its turn, so if the position is small then `best` is the best there is.
    bool exactly_searched = false;
};

/// Safe to use from several threads.
class AnalysisCache {
public:
    using Key = std::uint64_t;

    AnalysisCache(const Rules& rules, const Style& style) : rules_(rules), style_(style) {}

    static Key key_of(const Position& position);

    [[nodiscard]] Knowledge look_up(Key key) const;

    /// Notes `moves` at every position along them. They end the game, or lead to a position with a plan;
    /// in a refill style they are one move of advice.
    void learn(Position position, std::span<const Cell> moves);
    void note_no_clearing_found(Key key, bool proven);
    void note_exactly_searched(Key key);
    void note_score_searched(Key key);

    /// The best known game from `position`, or the best that clears it.
    [[nodiscard]] std::vector<Cell> best_line(Position position,
                                              std::optional<Plan> Knowledge::*which = &Knowledge::best) const;

private:
    Rules rules_;
    Style style_;
    mutable std::mutex mutex_;
    std::unordered_map<Key, Knowledge> known_;
};

}  // namespace fruitdrop
