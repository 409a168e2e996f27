// The best lines that have been found from the positions of one deal. The core has replayed every one.
#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <span>
#include <unordered_map>

#include "games/fruitdrop/search/evaluation.hpp"
#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {

/// What a line is meant to achieve: the highest score, an empty board, or the most goals.
enum class Aim { Score, Clearing, Goals };

/// How far the searches of one position for one aim have come.
enum class Searched { NotYet, Once, Fully };

/// What is known of one position for one aim.
struct Knowledge {
    /// Holds only the first two moves of its line, since the rest is kept with the positions that follow. It
    /// is only ever replaced by a better one, so following its first move never lowers the value.
    std::optional<Evaluation> best;
    Searched searched = Searched::NotYet;
    /// Whether a search has proved that no line clears the board, or that none meets every goal.
    bool is_ruled_out = false;
};

/// Any thread may use the cache at any time.
class LineCache {
public:
    /// Hashing a large board is slow, so a caller that looks a position up often keeps its key.
    struct Key {
        explicit Key(const GoalState& state);

        std::uint64_t position;
        std::uint64_t with_goals;
        int points;
    };

    [[nodiscard]] Knowledge look_up(Aim aim, const Key& key) const;
    /// Returns the best that is known from `state`, with up to `most_moves` of its line.
    [[nodiscard]] std::optional<Evaluation> line_from(Aim aim, GoalState state, std::size_t most_moves) const;

    /// Notes `moves` at every position along them, for each aim that they serve. They serve the score if they
    /// end the game or reach a known position. In a refill style they are one move of advice, which replaces
    /// the last.
    void learn(GoalState state, std::span<const Cell> moves);
    void note_search(Aim aim, const Key& key, Searched searched, bool is_ruled_out = false);

private:
    struct Step {
        Key from;
        Cell move;
        Removal removal;
    };

    /// Stores the best line at each of `steps`, last first. `rest` is the best line after the last step.
    void note_line(Aim aim, std::span<const Step> steps, std::optional<Evaluation> rest,
                   bool replaces = false);

    mutable std::mutex mutex_;
    /// There is one table for each aim.
    std::array<std::unordered_map<std::uint64_t, Knowledge>, 3> known_;
};

}  // namespace fruitdrop
