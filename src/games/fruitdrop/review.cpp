#include "games/fruitdrop/review.hpp"

#include <algorithm>

#include "games/fruitdrop/par.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {

std::optional<Review> review_game(const FruitGame& game, AnalysisCache& cache, std::chrono::milliseconds time,
                                  const std::stop_token& stop) {
    constexpr std::size_t kMistakesShown = 3;
    constexpr int kCellsSearched = 30'000;
    const std::span<const Cell> moves = game.moves();

    // A large board has too many positions to search from each.
    const auto most_searches =
        static_cast<std::size_t>(kCellsSearched / (game.board().width() * game.board().height()));
    const std::size_t stride = moves.size() / most_searches + 1;
    const solver::Options options{
        .time = solver::Seconds(time) / (moves.size() / stride + 1), .bytes = kCoachBytes, .stop = stop};
    for (std::size_t move = 0; move < moves.size() && !stop.stop_requested(); move += stride) {
        const Position& position = game.position_after(move);
        cache.learn(position, solver::solve(position, game.rules(), game.style(), options).moves);
    }
    if (stop.stop_requested()) return std::nullopt;
    // What was found later in the game could also have been reached from earlier, by the moves played.
    cache.learn(game.start(), moves);

    Review review{.solver_moves = cache.best_line(game.start())};
    std::vector<Cell> better;
    for (std::size_t move = 0; move < moves.size(); ++move) {
        const Position& position = game.position_after(move);
        const Plan plan = cache.look_up(AnalysisCache::key_of(position)).best.value();
        review.best_scores.push_back(position.points + plan.gain);
        better.push_back(plan.move);
    }
    review.best_scores.push_back(game.outcome().score);

    for (std::size_t move = 0; move < moves.size(); ++move) {
        const int cost = review.best_scores[move] - review.best_scores[move + 1];
        if (cost > 0) review.mistakes.push_back({move, cost, better[move]});
    }
    std::ranges::stable_sort(review.mistakes, std::greater(), &Mistake::cost);
    review.mistakes.resize(std::min(review.mistakes.size(), kMistakesShown));
    return review;
}

}  // namespace fruitdrop
