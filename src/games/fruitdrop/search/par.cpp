#include "games/fruitdrop/search/par.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "games/fruitdrop/search/solving.hpp"
#include "solver/solver.hpp"

#include <cmath>

namespace fruitdrop {
namespace {

int random_game_score(const FruitGame& game, Random& random, const std::stop_token& stop) {
    FruitPosition position = game.start();
    const Size size = position.board.size();
    while (has_move(position) && !stop.stop_requested()) {
        while (!play(position, game.rules(), game.style(),
                     {random.between(0, size.width - 1), random.between(0, size.height - 1)}))
            continue;
    }
    return outcome(position, game.rules(), game.style()).score;
}

/// The scores for the stars lie between the mean score of random play and par. On a small board, ordinary
/// play comes nearer to par, so the stars are set nearer to par too.
store::StarMarks marks_between(double random_mean, int par, const Board& board) {
    constexpr std::array kOnSmall{0.08, 0.30, 0.60};
    constexpr std::array kOnUsual{0.04, 0.18, 0.39};
    constexpr double kSmallCells = 8 * 8;
    constexpr double kUsualCells = 12 * 12;
    const double size =
        std::clamp((board.width() * board.height() - kSmallCells) / (kUsualCells - kSmallCells), 0.0, 1.0);
    const int step = par - random_mean >= 200 ? 5 : 1;
    store::StarMarks marks{};
    for (std::size_t star = 0; star < marks.size(); ++star) {
        const double mark =
            std::lerp(random_mean, par, std::lerp(kOnSmall.at(star), kOnUsual.at(star), size));
        marks.at(star) = std::min(par, static_cast<int>(std::lround(mark / step)) * step);
    }
    return marks;
}

}  // namespace

std::optional<Par> find_par(const FruitGame& game, const std::stop_token& stop) {
    constexpr std::int64_t kNodes = 4'000'000;
    constexpr int kCellsOfRandomPlay = 10'000;
    constexpr int kMostRandomGames = 60;
    if (game.style().refills) return std::nullopt;

    const Board& board = game.start().board;
    // A node budget shares the memory between four searches, which one thread runs in turn.
    solver::Solution solution =
        solve(game.rule_set(), game.start(),
              {.nodes = kNodes / solver::node_cost(board), .bytes = 4 * kCoachBytes, .stop = stop});
    Random random(1);
    const int games = std::min(kMostRandomGames, kCellsOfRandomPlay / (board.width() * board.height()));
    double random_mean = 0;
    for (int played = 0; played < games; ++played)
        random_mean += 1.0 * random_game_score(game, random, stop) / games;
    if (stop.stop_requested()) return std::nullopt;
    return Par{evaluate_line(game.rule_set(), game.start(), std::move(solution.moves)),
               marks_between(random_mean, solution.outcome.score, board)};
}

}  // namespace fruitdrop
