// Runs rounds of searches side by side, and keeps them within the budget.
#pragma once

#include <vector>

#include "solver/beam.hpp"
#include "solver/solver.hpp"

namespace fruitdrop::solver {

/// A job is one search, which is called with the options that the scheduler has completed.
struct Job {
    std::function<BeamResult(const BeamOptions&)> search;
    /// The scheduler sets the allowance and the stop token of these options.
    BeamOptions options{};
    /// Says whether the scheduler may use this job's speed to turn a time into a number of nodes.
    bool sets_pace = true;
};

class BeamScheduler {
public:
    BeamScheduler(const Options& options, int node_cost, std::size_t bytes);

    /// Returns how many jobs make a full round. With a node budget, that does not depend on the threads.
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] std::int64_t nodes() const { return nodes_; }
    [[nodiscard]] Seconds elapsed() const { return Clock::now() - started_; }
    /// Returns the budget in nodes. A time counts as the nodes that all the threads would try in it.
    [[nodiscard]] std::int64_t budget() const { return options_.nodes.value_or(1 + nodes_in(options_.time)); }
    [[nodiscard]] std::int64_t spent() const { return options_.nodes ? nodes_ : nodes_in(elapsed()); }
    [[nodiscard]] std::int64_t left() const;

    /// Divides `nodes` of the budget, or what is left of it, equally between the jobs.
    /// `waiting` is called a few times a second until they are done.
    std::vector<BeamResult> run(std::vector<Job> jobs, std::int64_t nodes,
                                const std::function<void()>& waiting);

private:
    [[nodiscard]] std::int64_t nodes_in(Seconds time) const;

    const Options& options_;
    std::size_t bytes_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point next_report_ = started_ + std::chrono::milliseconds(200);
    int size_;
    /// The speed is that of one thread, and is measured as the search goes.
    double nodes_a_second_;
    std::int64_t nodes_ = 0;
};

}  // namespace fruitdrop::solver
