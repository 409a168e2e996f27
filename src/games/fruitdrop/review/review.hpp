// What each move of a game cost. docs/developer/coach.md tells how it is found, and why a verdict can be
// trusted.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "games/fruitdrop/search/evaluation.hpp"
#include "games/fruitdrop/search/par.hpp"

namespace fruitdrop {

enum class MoveVerdict { Fine, Slip, Mistake };

struct Review {
    /// Of the start, and of the position after each move. Their values never rise.
    std::vector<Evaluation> positions;
    /// One for each move. All are fine until the review is complete.
    std::vector<MoveVerdict> verdicts;
    /// None for a review of goals.
    std::optional<Par> par;
    bool is_complete = false;

    [[nodiscard]] int loss_at(std::size_t move) const {
        return positions.at(move).value - positions.at(move + 1).value;
    }
    /// The slips and the mistakes, in order.
    [[nodiscard]] std::vector<std::size_t> blamed_moves() const;
    /// Judges a move that leads from a position worth `before` to `position`, which `after` evaluates.
    [[nodiscard]] MoveVerdict verdict_on(int before, const Evaluation& after, const Position& position) const;
    /// Whether such a move is as good as the best, as far as the search can tell.
    [[nodiscard]] bool is_near_best(int before, const Evaluation& after, const Position& position) const;
};

inline constexpr std::int64_t kUsualReviewNodes = 26'000'000;

struct ReviewOptions {
    /// For the whole game. The answer is the same on any machine.
    std::int64_t nodes = kUsualReviewNodes;
    /// It is worked out if it is not given.
    std::optional<Par> par{};
    std::stop_token stop{};
    /// Called on the calling thread as the review fills in.
    std::function<void(const Review&)> progress{};
};

/// Reviews the score. The game's style does not refill. A review that was stopped is not complete.
Review review_game(const FruitGame& game, const ReviewOptions& options = {});

/// Reviews how many of the goals could still be met.
Review review_goals(const FruitGame& game, std::span<const Goal> goals, const ReviewOptions& options = {});

}  // namespace fruitdrop
