#include "solver/beam_scheduler.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace fruitdrop::solver {
namespace {

constexpr int kJobsWithNodeBudget = 4;
constexpr double kGuessedNodesASecond = 8e6;

}  // namespace

BeamScheduler::BeamScheduler(const Options& options, int node_cost, std::size_t bytes)
    : options_(options),
      bytes_(bytes),
      size_(options.nodes ? kJobsWithNodeBudget : options.threads),
      nodes_a_second_(kGuessedNodesASecond / node_cost) {}

std::int64_t BeamScheduler::left() const {
    return options_.stop.stop_requested() ? 0 : std::max<std::int64_t>(0, budget() - spent());
}

std::int64_t BeamScheduler::nodes_in(Seconds time) const {
    return static_cast<std::int64_t>(nodes_a_second_ * time.count() * options_.threads);
}

std::vector<BeamResult> BeamScheduler::run(std::vector<Job> jobs, std::int64_t nodes,
                                           const std::function<void()>& waiting) {
    nodes = std::min(nodes, left());
    const int count = static_cast<int>(jobs.size());
    const int threads = std::min({options_.threads, size_, count});
    const int turns = (count + threads - 1) / threads;
    const Seconds turn(static_cast<double>(nodes) / nodes_a_second_ / options_.threads / turns);
    const Clock::time_point round_start = Clock::now();

    std::vector<BeamResult> results(jobs.size());
    std::atomic<int> next = 0;
    std::stop_source needless;
    const std::stop_callback pass_on_stop(options_.stop, [&] { needless.request_stop(); });
    const auto work = [&] {
        for (int index = next++; index < count && !needless.stop_requested(); index = next++) {
            Job& job = jobs.begin()[index];
            Allowance& allowance = job.options.allowance;
            allowance.bytes = bytes_ / static_cast<std::size_t>(std::min(size_, count));
            allowance.nodes = nodes / count;
            if (!options_.nodes) {
                allowance.deadline =
                    round_start + std::chrono::duration_cast<Clock::duration>(turn * (index / threads + 1));
            }
            job.options.stop = needless.get_token();
            const BeamResult& result = results.begin()[index] = job.search(job.options);
            // With a node budget the others run on, since which job ends first depends on the threads.
            if (result.score >= job.options.ceiling && !options_.nodes) needless.request_stop();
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
    if (jobs.front().sets_pace && taken > std::chrono::milliseconds(2)) {
        nodes_a_second_ = (nodes_a_second_ + static_cast<double>(round_nodes) / taken.count() / threads) / 2;
    }
    return results;
}

}  // namespace fruitdrop::solver
