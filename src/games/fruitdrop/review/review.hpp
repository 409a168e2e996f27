// Works out what each move of a game cost. docs/developer/coach.md tells how, and how far to trust it.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "games/fruitdrop/search/evaluation.hpp"
#include "games/fruitdrop/search/par.hpp"

namespace fruitdrop {

enum class MoveVerdict { Fine, Slip, Mistake };

struct Review {
    /// Evaluates the start and the position after each move. The values never rise along the game.
    std::vector<Evaluation> positions{};
    /// Holds a verdict for each move. Every verdict is Fine until the review is complete.
    std::vector<MoveVerdict> verdicts{};
    /// The indexes of up to three moves that are worth retrying, costliest first.
    std::vector<std::size_t> lessons{};
    /// A review of goals has no par.
    std::optional<Par> par{};
    bool is_complete = false;

    [[nodiscard]] int loss_at(std::size_t move) const {
        return positions.at(move).value - positions.at(move + 1).value;
    }
    /// Lists the indexes of the slips and the mistakes, in playing order.
    [[nodiscard]] std::vector<std::size_t> blamed_moves() const;
    /// Lists the blamed moves and the lessons together, in playing order.
    [[nodiscard]] std::vector<std::size_t> marked_moves() const;
    /// Judges a move that leads from a position worth `before` to `position`, which `after` evaluates.
    [[nodiscard]] MoveVerdict verdict_on(int before, const Evaluation& after,
                                         const FruitPosition& position) const;
    /// Whether the move that led to `position` is as good as the best, as far as the search can tell.
    [[nodiscard]] bool is_near_best(int before, const Evaluation& after, const FruitPosition& position) const;
};

inline constexpr std::int64_t kUsualReviewNodes = 26'000'000;

struct ReviewOptions {
    /// The budget covers the whole game. Counting nodes gives the same review on any machine.
    std::int64_t nodes = kUsualReviewNodes;
    /// The review works par out if the caller does not give it.
    std::optional<Par> par{};
    std::stop_token stop{};
    /// A review of goals starts from this line, which is meant to meet them all.
    std::vector<Cell> solution{};
};

/// Reviews the score of a game whose style does not refill. A review that was stopped is not complete.
Review review_game(const FruitGame& game, const ReviewOptions& options = {});

/// Reviews the score with a small share of the budget. That gives lines and lessons, but no verdicts.
Review first_look_at(const FruitGame& game, ReviewOptions options);

/// Reviews how many of the goals could still be met.
Review review_goals(const FruitGame& game, std::span<const Goal> goals, const ReviewOptions& options = {});

}  // namespace fruitdrop
