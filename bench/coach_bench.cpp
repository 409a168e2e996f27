// Measures how soon the coach has a hint, and how long clearable deals take.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <thread>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/explain/payoff.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/search/goal_search.hpp"
#include "timing.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop::bench {
namespace {

template <typename Visit>
void for_each_level(Visit visit) {
    for (const Chapter& chapter : fruit_chapters()) {
        for (const int id : chapter.level_ids) visit(fruit_level(id), chapter.is_extra);
    }
}

/// Times the hint after a first move that is not the stored solution's, on every level.
void hint_off_the_line(benchmark::State& state) {
    std::vector<double> times;
    while (state.KeepRunning()) {
        for_each_level([&](const Level& level, bool /*is_extra*/) {
            FruitGame game = read_game(level.board);
            for (const Group& move : moves_of(game.position())) {
                if (game.move_count() == 0 && std::ranges::count(move, level.solution.front()) == 0)
                    game.play(move.front());
            }
            if (game.move_count() == 0 || open_goals(game, level.goals).empty()) return;
            Coach coach([] {});
            times.push_back(milliseconds_for([&] {
                for (coach.follow(game, level); !coach.has_hint(); coach.poll_results())
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }));
        });
    }
    std::ranges::sort(times);
    state.counters = {{"levels", static_cast<double>(times.size())},
                      {"median_ms", times[times.size() / 2]},
                      {"worst_ms", times.back()}};
}
BENCHMARK(hint_off_the_line)->Iterations(1)->Unit(benchmark::kSecond);

/// Counts the levels on which one second's search from the start, on one thread, meets all three goals.
void levels_solved(benchmark::State& state) {
    while (state.KeepRunning()) {
        for_each_level([&](const Level& level, bool is_extra) {
            const FruitGame game = read_game(level.board);
            const std::string where = is_extra ? "pantry" : "road";
            state.counters[where] += 1;
            state.counters[where + "_met"] +=
                search_goals({game, level.goals}, kMostStars, {}).value == kMostStars ? 1 : 0;
        });
    }
}
BENCHMARK(levels_solved)->Iterations(1)->Unit(benchmark::kSecond);

/// Times the first hint, with its payoff, on a new deal or after the player's first move.
void first_hint(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        FruitGame game(DealOptions{.size = {side, side}, .seed = seed});
        if (state.range(1) > 0) game.play(groups_of(game.board()).front().front());
        Coach coach([] {});
        worst = std::max(
            worst, milliseconds_for([&] {
                for (coach.follow(game, {}); !coach.has_hint(); coach.poll_results())
                    std::this_thread::sleep_for(std::chrono::milliseconds(1));
                const GoalState here(game, {});
                benchmark::DoNotOptimize(payoff_of(here, in_clearest_order(here, coach.hinted_line().line)));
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

BENCHMARK(first_hint)->ArgsProduct({{12, 20, 64}, {0, 1}})->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(clearable_deal)->Iterations(1600)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
