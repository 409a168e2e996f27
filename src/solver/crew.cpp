#include "solver/crew.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace fruitdrop::solver {
namespace {

constexpr int kJobsWithNodeBudget = 4;
constexpr double kGuessedNodesASecond = 8e6;

}  // namespace

Crew::Crew(const Rules& rules, bool packs_rows, const Options& options, int node_cost)
    : rules_(rules),
      packs_rows_(packs_rows),
      options_(options),
      size_(options.nodes ? kJobsWithNodeBudget : options.threads),
      nodes_a_second_(kGuessedNodesASecond / node_cost) {}

int Crew::budget_left() const {
    if (options_.stop.stop_requested()) return 0;
    if (options_.nodes)
        return static_cast<int>(std::max<std::int64_t>(0, *options_.nodes - nodes_) * kWholeBudget /
                                *options_.nodes);
    return static_cast<int>(kWholeBudget * std::max(0.0, 1 - elapsed() / options_.time));
}

std::int64_t Crew::budget_in_nodes() const {
    return options_.nodes.value_or(
        1 + static_cast<std::int64_t>(nodes_a_second_ * options_.time.count() * options_.threads));
}

std::vector<BeamResult> Crew::run(std::vector<Job> jobs, int share, const std::function<void()>& waiting) {
    share = std::min(share, budget_left());
    const int count = static_cast<int>(jobs.size());
    const int threads = std::min({options_.threads, size_, count});
    const int turns = (count + threads - 1) / threads;
    const Seconds turn = options_.time * share / kWholeBudget / turns;
    const Clock::time_point round_start = Clock::now();

    std::vector<BeamResult> results(jobs.size());
    std::atomic<int> next = 0;
    std::stop_source needless;
    const std::stop_callback pass_on_stop(options_.stop, [&] { needless.request_stop(); });
    const auto work = [&] {
        for (int index = next++; index < count && !needless.stop_requested(); index = next++) {
            Job& job = jobs.begin()[index];
            Allowance& allowance = job.beam.allowance;
            allowance.bytes = options_.bytes / static_cast<std::size_t>(std::min(size_, count));
            allowance.nodes = options_.nodes ? *options_.nodes * share / kWholeBudget / count
                                             : static_cast<std::int64_t>(nodes_a_second_ * turn.count());
            if (!options_.nodes) {
                allowance.deadline =
                    round_start + std::chrono::duration_cast<Clock::duration>(turn * (index / threads + 1));
            }
            job.beam.stop = needless.get_token();
            const Problem problem(job.board, rules_, packs_rows_, job.kept, options_.path);
            const BeamResult& result = results.begin()[index] = search_beam(problem, job.beam);
            // With a node budget the others run on, since which job ends first depends on the threads.
            if (result.score >= job.beam.ceiling && !options_.nodes) needless.request_stop();
        }
    };

    std::vector<std::future<void>> workers(static_cast<std::size_t>(threads));
    for (auto& worker : workers)
        worker =
            std::async(threads > 1 || options_.progress ? std::launch::async : std::launch::deferred, work);
    for (auto& worker : workers) {
        while (worker.wait_until(next_report_) == std::future_status::timeout) {
            waiting();
            next_report_ = Clock::now() + std::chrono::milliseconds(200);
        }
        worker.get();
    }

    std::int64_t round_nodes = 0;
    for (const BeamResult& result : results) round_nodes += result.nodes;
    nodes_ += std::max<std::int64_t>(1, round_nodes);
    const Seconds taken = Clock::now() - round_start;
    if (taken > std::chrono::milliseconds(2)) {
        nodes_a_second_ = (nodes_a_second_ + static_cast<double>(round_nodes) / taken.count() / threads) / 2;
    }
    return results;
}

}  // namespace fruitdrop::solver
