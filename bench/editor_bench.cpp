// Measures how soon the editor has a first verdict on a board of 8x8, with goals of its own and with none.
#include <benchmark/benchmark.h>

#include <thread>

#include "core/random.hpp"
#include "games/fruitdrop/editor/draft_advisor.hpp"
#include "timing.hpp"

namespace fruitdrop::bench {
namespace {

/// Every other board has a few pieces among its fruit.
LevelParts draft_to_judge(std::uint64_t seed, bool has_goals) {
    Random random(seed);
    LevelParts draft = resized(DraftRules::deal({}, 0), {8, 8});
    for (std::uint64_t count = seed % 2 * 4; count > 0; --count)
        draft.board.put({{random.between(0, 7), random.between(3, 7)}, kEmpty, static_cast<Piece>(count)});
    if (has_goals) draft.goals = {{Goal::Type::Rescue}, {Goal::Type::Harvest, 1}, {Goal::Type::Clear, 0, 12}};
    return filled(draft, seed);
}

void first_verdict(benchmark::State& state) {
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
        const Draft draft({}, draft_to_judge(seed, state.range(0) != 0));
        DraftAdvisor advisor([] {});
        const double time = milliseconds_for([&] {
            for (advisor.follow(draft, {}); !advisor.findings().verdict; advisor.poll_results())
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
        });
        state.SetIterationTime(time / 1000);
        state.counters["not_known"] +=
            advisor.findings().verdict->answer == LevelVerdict::Answer::NotKnown ? 1 : 0;
        worst = std::max(worst, time);
    }
    state.counters["worst_ms"] = worst;
}
BENCHMARK(first_verdict)
    ->ArgName("goals")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(50)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fruitdrop::bench
