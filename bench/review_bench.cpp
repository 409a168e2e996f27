// Measures how soon an analysis has its first lesson, and how long all of it takes.
#include <benchmark/benchmark.h>

#include <thread>

#include "games/fruitdrop/review/account.hpp"
#include "games/fruitdrop/review/analysis.hpp"
#include "timing.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop::bench {
namespace {

/// The model players take turns at the games.
FruitGame game_to_review(std::uint64_t seed) {
    Random random(seed);
    return played_by(kModelPlayers.at(seed % kModelPlayers.size()), FruitGame(DealOptions{.seed = seed}),
                     random);
}

/// Times an analysis as the window makes it, with par known.
void full_analysis(benchmark::State& state) {
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        const FruitGame game = game_to_review(seed);
        const std::optional<Par> par = find_par(game);
        worst = std::max(worst, milliseconds_for([&] { Analysis(game, {}, par, [] {}).wait_until_idle(); }));
    }
    state.counters["worst_ms"] = worst;
}
BENCHMARK(full_analysis)->Iterations(9)->Unit(benchmark::kMillisecond);

/// Times the account and the first lessons as the window makes them, with par known.
void first_lesson(benchmark::State& state) {
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        const FruitGame game = game_to_review(seed);
        const std::optional<Par> par = find_par(game);
        std::optional<Analysis> analysis;
        const double time = milliseconds_for([&] {
            for (analysis.emplace(game, std::span<const Goal>(), par, [] {}); !analysis->poll_results();)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            benchmark::DoNotOptimize(account_for(game, analysis->review().positions.front()));
        });
        state.SetIterationTime(time / 1000);
        state.counters["with_lessons"] += analysis->review().lessons.empty() ? 0 : 1;
        worst = std::max(worst, time);
    }
    state.counters["worst_ms"] = worst;
}
BENCHMARK(first_lesson)->Iterations(9)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
