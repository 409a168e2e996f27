#include "games/fruitdrop/par.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {
namespace {

int random_game_score(const FruitGame& game, Random& random, const std::stop_token& stop) {
    Position position = game.start();
    const Size size = position.board.size();
    while (has_move(position.board) && !stop.stop_requested()) {
        while (!apply(position, game.rules(), game.style(),
                      {random.between(0, size.width - 1), random.between(0, size.height - 1)}))
            continue;
    }
    return outcome(position, game.rules(), game.style()).score;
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
        solver::solve(game.start(), game.rules(), game.style(),
                      {.nodes = kNodes / solver::node_cost(board), .bytes = 4 * kCoachBytes, .stop = stop});
    Par par{solution.outcome.score, std::numeric_limits<int>::min(), std::move(solution.moves)};
    Random random(1);
    const int games = std::min(kMostRandomGames, kCellsOfRandomPlay / (board.width() * board.height()));
    for (int played = 0; played < games; ++played)
        par.luck = std::max(par.luck, random_game_score(game, random, stop));
    if (stop.stop_requested()) return std::nullopt;
    return par;
}

int stars_for(int score, const Par& par) {
    constexpr std::array<std::int64_t, kMostStars> kPercentOfTheWay{2, 35, 70};
    if (score >= par.score) return kMostStars;
    const std::int64_t way = std::max(1, par.score - par.luck);
    return static_cast<int>(std::ranges::count_if(kPercentOfTheWay, [&](std::int64_t percent) {
        return std::int64_t{score - par.luck} * 100 >= percent * way;
    }));
}

}  // namespace fruitdrop
