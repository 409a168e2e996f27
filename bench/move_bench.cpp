// Times the costliest moves on the largest board.
#include <benchmark/benchmark.h>

#include "games/fruitdrop/rules/fruit_game.hpp"

namespace fruitdrop::bench {
namespace {

template <typename KindAt>
void time_move(benchmark::State& state, std::string_view style, KindAt kind_at) {
    Board board({kLongestSide, kLongestSide});
    for (int x = 0; x < kLongestSide; ++x) {
        for (int y = 0; y < kLongestSide; ++y) board.set({x, y}, static_cast<Kind>(kind_at(x, y)));
    }
    FruitGame game(all_rules().front(), find_style(style).value(), Position{board, {.kinds = 5}});
    while (state.KeepRunning()) {
        game.seek(0);
        benchmark::DoNotOptimize(game.play({kLongestSide - 1, 0}));
        benchmark::DoNotOptimize(game.outcome());
    }
}

void move_removes_all_and_refills(benchmark::State& state) {
    time_move(state, "megashift", [](int /*x*/, int /*y*/) { return 1; });
}

/// The bottom row and the last column go, and leave a chequerboard with no move to find.
void move_shifts_all(benchmark::State& state) {
    time_move(state, "shifter",
              [](int x, int y) { return y == 0 || x == kLongestSide - 1 ? 1 : 2 + (x + y) % 2; });
}

BENCHMARK(move_removes_all_and_refills)->Unit(benchmark::kMicrosecond);
BENCHMARK(move_shifts_all)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace fruitdrop::bench
