// How soon the coach has a hint, and how long clearable deals take.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <thread>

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
                             coach.follow(game, {});
                             for (; !coach.has_hint(); coach.take_news())
                                 std::this_thread::sleep_for(std::chrono::milliseconds(1));
                         }));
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

BENCHMARK(first_hint)->Arg(12)->Arg(20)->Arg(64)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(clearable_deal)->Iterations(1600)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
