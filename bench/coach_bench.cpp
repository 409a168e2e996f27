// How soon the coach has a hint, what its stars mean, and how long clearable deals take.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <thread>

#include "core/random.hpp"
#include "games/fruitdrop/coach.hpp"
#include "timing.hpp"

namespace fruitdrop::bench {
namespace {

/// From a new deal, while par is being worked out too.
void first_hint(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        const FruitGame game(DealOptions{.size = {side, side}, .seed = seed});
        Coach coach([] {});
        worst = std::max(worst, milliseconds_for([&] {
                             coach.follow(game, std::nullopt);
                             while (!coach.has_hint())
                                 std::this_thread::sleep_for(std::chrono::milliseconds(1));
                         }));
    }
    state.counters["worst_ms"] = worst;
}

/// Random moves, except that those in `saved` wait until no other is left.
int score_of_simple_play(FruitGame game, Kind saved, Random& random) {
    const Size size = game.board().size();
    for (int misses = 0; !game.outcome().over;) {
        const Cell cell{random.between(0, size.width - 1), random.between(0, size.height - 1)};
        const bool may_play = game.board().at(cell) != saved || misses > 20 * size.width * size.height;
        misses = may_play && game.play(cell) ? 0 : misses + 1;
    }
    return game.outcome().score;
}

void stars_for_simple_play(benchmark::State& state) {
    constexpr int kGames = 20;
    Random random(2);
    double par_total = 0;
    std::array<double, 2> starred{};
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        const FruitGame game(DealOptions{.seed = seed});
        const Par par = find_par(game).value();
        par_total += par.score;
        for (int played = 0; played < 2 * kGames; ++played) {
            const auto saved = static_cast<Kind>(played % 2);
            if (stars_for(score_of_simple_play(game, saved, random), par) > 0)
                starred.at(saved) += 100.0 / kGames;
        }
    }
    state.counters["par"] = {par_total, benchmark::Counter::kAvgIterations};
    state.counters["random_starred_percent"] = {starred[0], benchmark::Counter::kAvgIterations};
    state.counters["saving_starred_percent"] = {starred[1], benchmark::Counter::kAvgIterations};
}

void clearable_deal(benchmark::State& state) {
    note_worst_time(state, [](std::uint64_t seed) {
        const DealOptions options{all_rules().front(),
                                  all_styles()[seed % 2],
                                  {20, 15},
                                  2 + static_cast<int>(seed / 2 % 8),
                                  Method::Clearable,
                                  seed};
        benchmark::DoNotOptimize(deal(options));
    });
}

BENCHMARK(first_hint)->Arg(12)->Arg(20)->Arg(64)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(stars_for_simple_play)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(clearable_deal)->Iterations(1600)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
