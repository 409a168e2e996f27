#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

namespace fruitdrop::bench {

template <typename Work>
double milliseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Runs `work` with the seeds 0, 1, 2 and so on, and reports the slowest run as worst_ms.
template <typename Work>
void note_worst_time(benchmark::State& state, Work work) {
    double worst = 0;
    for (std::uint64_t seed = 0; state.KeepRunning(); ++seed)
        worst = std::max(worst, milliseconds_for([&] { work(seed); }));
    state.counters["worst_ms"] = worst;
}

}  // namespace fruitdrop::bench
