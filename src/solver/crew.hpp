// Runs rounds of beam searches side by side, and keeps them within the budget.
#pragma once

#include <vector>

#include "solver/beam.hpp"
#include "solver/solver.hpp"

namespace fruitdrop::solver {

/// Parts of the budget are counted in millionths.
inline constexpr int kWholeBudget = 1'000'000;

struct Job {
    Board board;
    Kind kept = kEmpty;
    /// Its allowance's nodes and deadline, and its stop, are the crew's to set.
    BeamOptions beam{};
};

class Crew {
public:
    Crew(const Rules& rules, bool packs_rows, const Options& options, int node_cost);

    /// How many jobs make a full round. With a node budget it does not depend on the threads.
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] std::int64_t nodes() const { return nodes_; }
    [[nodiscard]] Seconds elapsed() const { return Clock::now() - started_; }
    [[nodiscard]] int budget_left() const;
    /// About how many nodes the whole budget buys.
    [[nodiscard]] std::int64_t budget_in_nodes() const;

    /// Divides `share` of the budget, or what is left of it, equally between the jobs.
    /// `waiting` is called a few times a second until they are done.
    std::vector<BeamResult> run(std::vector<Job> jobs, int share, const std::function<void()>& waiting);

private:
    const Rules& rules_;
    bool packs_rows_;
    const Options& options_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point next_report_ = started_ + std::chrono::milliseconds(200);
    int size_;
    /// Of one thread. Measured as the search goes.
    double nodes_a_second_;
    std::int64_t nodes_ = 0;
};

}  // namespace fruitdrop::solver
