// Measures how long the smaller games take to deal and to give hints.
#include <benchmark/benchmark.h>

#include "engine/game_type_of.hpp"
#include "games/lights/lights.hpp"
#include "games/mahjong/solver.hpp"
#include "games/slide/solver.hpp"
#include "games/sudoku/sudoku.hpp"
#include "timing.hpp"

namespace fruitdrop::bench {
namespace {

/// Times deals, taking each value of the game's first option in turn.
template <typename Rules>
void slowest_deal(benchmark::State& state) {
    const std::vector<std::string>& values = Rules::options().front().values;
    note_worst_time(state, [&](std::uint64_t seed) {
        benchmark::DoNotOptimize(deal_game_of<Rules>({values[seed % values.size()]}, seed));
    });
}

void mahjong_hint(benchmark::State& state) {
    double known = 0;
    note_worst_time(state, [&](std::uint64_t seed) {
        const mahjong::Position start = mahjong::Rules::deal({"turtle", "full"}, seed);
        known += mahjong::solve(start).prospect == mahjong::Prospect::Winnable ? 100 : 0;
    });
    state.counters["won_percent"] = {known, benchmark::Counter::kAvgIterations};
}

void slide_line(benchmark::State& state) {
    double steps = 0;
    note_worst_time(state, [&](std::uint64_t seed) {
        const slide::Position start =
            slide::Rules::deal({square_name(static_cast<int>(state.range(0))), "last"}, seed);
        steps += static_cast<double>(slide::solve(start).value().size());
    });
    state.counters["steps"] = {steps, benchmark::Counter::kAvgIterations};
}

/// The first board takes 80 moves, which no other exceeds.
void slide_first_hint(benchmark::State& state) {
    const slide::Position hardest =
        slide::read_board("15 14 8 12 10 11 9 13 2 6 5 1 3 7 4 0", slide::Blank::First);
    state.counters["steps_for_80"] =
        static_cast<double>(slide::solve(hardest, {}, slide::Effort::Instant).value().size());
    note_worst_time(state, [&](std::uint64_t seed) {
        const slide::Position start = seed == 0 ? hardest : slide::Rules::deal({"4x4", "last"}, seed);
        benchmark::DoNotOptimize(slide::solve(start, {}, slide::Effort::Instant));
    });
}

void wrapped_lights_deal(benchmark::State& state) {
    note_worst_time(state, [](std::uint64_t seed) {
        benchmark::DoNotOptimize(lights::Rules::deal({"10x10", "hard", "wrap"}, seed));
    });
}

BENCHMARK(slide_first_hint)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(wrapped_lights_deal)->Iterations(50)->Unit(benchmark::kMillisecond);
BENCHMARK(slowest_deal<mahjong::Rules>)->Iterations(1200)->Unit(benchmark::kMillisecond);
BENCHMARK(slowest_deal<sudoku::Rules>)->Iterations(1200)->Unit(benchmark::kMillisecond);
BENCHMARK(mahjong_hint)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK(slide_line)->DenseRange(4, 6)->Iterations(50)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
