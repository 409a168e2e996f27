// Measures how soon the coach has a hint and a full analysis, and how long clearable deals take.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <thread>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/review/analysis.hpp"
#include "timing.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop::bench {
namespace {

/// Times the first hint on a new deal, which waits for par, or after the player's first move.
void first_hint(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        FruitGame game(DealOptions{.size = {side, side}, .seed = seed});
        if (state.range(1) > 0) game.play(groups_of(game.board()).front().front());
        Coach coach([] {});
        worst = std::max(worst, milliseconds_for([&] {
                             for (coach.follow(game, {}); !coach.has_hint(); coach.poll_results())
                                 std::this_thread::sleep_for(std::chrono::milliseconds(1));
                         }));
    }
    state.counters["worst_ms"] = worst;
}

/// Times an analysis as the window makes it, with par known. The model players take turns at the games.
void full_analysis(benchmark::State& state) {
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        Random random(seed);
        const FruitGame game = played_by(kModelPlayers.at(seed % kModelPlayers.size()),
                                         FruitGame(DealOptions{.seed = seed}), random);
        const std::optional<Par> par = find_par(game);
        worst = std::max(worst, milliseconds_for([&] { Analysis(game, {}, par, [] {}).wait_until_idle(); }));
    }
    state.counters["worst_ms"] = worst;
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

BENCHMARK(full_analysis)->Iterations(9)->Unit(benchmark::kMillisecond);
BENCHMARK(first_hint)->ArgsProduct({{12, 20, 64}, {0, 1}})->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(clearable_deal)->Iterations(1600)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
