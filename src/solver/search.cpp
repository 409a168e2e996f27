#include "solver/search.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "solver/beam_scheduler.hpp"
#include "solver/exact.hpp"
#include "solver/mirror.hpp"
#include "solver/outline.hpp"

namespace fruitdrop::solver {
namespace {

/// The exact search's table gets the memory divided by this.
constexpr std::size_t kMemoryParts = 8;
/// Until a proof is in sight, the exact search gets a round's nodes divided by this after each round.
constexpr std::int64_t kEndingParts = 32;
/// With fewer nodes than this for each fruit, a beam is too narrow to repay the network's time.
constexpr std::int64_t kNodesAFruitForNetwork = 700;
/// With more fruit than this, the plain core takes too long to play a game again for each beam.
constexpr int kMostFruitForStrips = 640;

int best_possible(const Board& board, const Rules& rules) {
    const KindCounts counts = board.counts();
    const auto kinds = std::span(counts).subspan(1);
    int points = std::ranges::count(kinds, 1) == 0 ? rules.clear_bonus : 0;
    for (const int count : kinds) points += count > 1 ? rules.points(count) : 0;
    return points;
}

/// Returns the kinds worth keeping for a last move, commonest first.
std::vector<Kind> kinds_to_keep(const Board& board, Aim aim) {
    constexpr std::size_t kMostTried = 5;
    const KindCounts counts = board.counts();
    std::vector<Kind> kinds;
    for (Kind kind = 1; kind <= kMostKinds && aim != Aim::Clear; ++kind) {
        if (counts.at(kind) > 2) kinds.push_back(kind);
    }
    std::ranges::stable_sort(kinds, std::greater(), [&](Kind kind) { return counts.at(kind); });
    if (kinds.empty()) return {kEmpty};
    while (kinds.size() > kMostTried) kinds.pop_back();
    return kinds;
}

/// A line is a whole game from the starting board.
struct Line {
    int score = kNoScore;
    std::vector<Cell> moves;
    Kind kept = kEmpty;
};

/// Records the scores of the searches from the start that kept one kind.
struct Record {
    int started = 0;
    int finished = 0;
    std::int64_t total = 0;
    int best = kNoScore;

    void add(int score) {
        if (score == kNoScore) return;
        ++finished;
        total += score;
        best = std::max(best, score);
    }
};

class Search {
public:
    Search(const Board& board, const Rules& rules, const Style& style, const Options& options)
        : board_(board),
          rules_(rules),
          style_(style),
          options_(options),
          aim_(aim_of(rules)),
          weights_(learned_weights(aim_, kernel_for(board, options.path).looks_ahead)),
          can_foresee_(aim_ != Aim::Clear && !style.packs_rows &&
                       kernel_for(board, options.path).foresee != nullptr),
          kinds_(kinds_to_keep(board, aim_)),
          ceiling_(best_possible(board, rules)),
          first_horizon_(std::max(1'000'000 / node_cost(board), 50 * board.fruit_count())),
          exact_(board, rules, style.packs_rows, options.path, options.bytes / kMemoryParts),
          scheduler_(options, node_cost(board), options.bytes - options.bytes / kMemoryParts) {}

    Found run(const Report& report) {
        waiting_ = [&] { report(best_.moves, scheduler_.elapsed()); };
        play_any_game();
        search_exactly(horizon() / 64, best_.score);
        if (proof_is_in_sight()) search_exactly(horizon() / 4, best_.score);
        if (options_.goal == Goal::Clear) {
            look_for_clearing();
        } else {
            look_for_score();
        }
        return {best_.moves, best_.score, is_proven(), scheduler_.nodes()};
    }

private:
    struct Task {
        /// The beam starts after the moves of the opening.
        Opening opening;
        Kind kept = kEmpty;
        /// Says whether the beam has to beat the best game, or only show what it can reach.
        bool must_beat = true;
    };

    [[nodiscard]] int floor() const {
        return options_.goal == Goal::Clear ? board_.fruit_count() - 1 : best_.score;
    }
    [[nodiscard]] bool is_proven() const {
        return exhausted_ || floor() >= ceiling_ || best_.score >= ceiling_;
    }
    [[nodiscard]] bool goes_on() const {
        return !is_proven() && scheduler_.left() > scheduler_.budget() / 500;
    }

    /// A proof is in sight once the exact search has worked back to within a few moves of the start.
    [[nodiscard]] bool proof_is_in_sight() const { return exact_.unfinished() <= 8; }

    [[nodiscard]] std::int64_t horizon() const {
        return horizon_of(scheduler_.budget(), std::max(first_horizon_, scheduler_.spent()));
    }

    /// Plays one quick game, so that there is an answer however soon the search is stopped.
    void play_any_game() {
        const Problem problem(board_, rules_, style_.packs_rows, kinds_.front(), options_.path);
        BeamResult result = search_beam(problem, {.weights = weights_});
        best_ = {result.score, std::move(result.moves), kinds_.front()};
    }

    void search_exactly(std::int64_t nodes, int floor) {
        if (is_proven() || scheduler_.left() == 0) return;
        const auto search = [&](const BeamOptions& options) { return exact_.run(options, best_.moves); };
        const BeamResult result =
            scheduler_.run({{search, {.floor = floor}, false}}, nodes, waiting_).front();
        exhausted_ |= result.proven;
        consider({0, {}, best_.kept}, result);
    }

    /// Narrow beams clear most boards, so the effort starts small and grows.
    void look_for_clearing() {
        std::int64_t nodes = std::int64_t{100} * board_.fruit_count() * scheduler_.size();
        for (int round = 0; goes_on(); ++round, nodes += nodes / 2 + 1) {
            nodes = std::min(nodes, 4 * usual_round());
            std::vector<Task> tasks(static_cast<std::size_t>(scheduler_.size()),
                                    {.opening = best_opening(0), .must_beat = false});
            // Every other round tries to mend the end of the game that came nearest.
            if (round % 2 == 1) {
                for (Task& task : tasks) task.opening = best_opening(random_.between(20, 70));
            }
            run_round(tasks, nodes);
        }
    }

    /// Several beams do better than one that is as wide as them all: first from the start, and then from
    /// parts of the best game, where there is less left to search.
    void look_for_score() {
        constexpr int kOpeningPercent = 30;
        constexpr int kPercentForStrip = 25;
        const bool has_strips = aim_ != Aim::Clear && board_.fruit_count() <= kMostFruitForStrips;
        while (goes_on()) {
            const int percent_used =
                static_cast<int>(std::min<std::int64_t>(100, 100 * scheduler_.spent() / horizon()));
            if (percent_used < kOpeningPercent) {
                run_round(fresh_starts(percent_used * 2 < kOpeningPercent), usual_round());
            } else if (has_strips) {
                run_round(strips(), usual_round() * kPercentForStrip / 100);
            } else {
                run_round(endings(45 * (percent_used - kOpeningPercent) / (100 - kOpeningPercent)),
                          usual_round());
            }
        }
    }

    std::vector<Task> fresh_starts(bool exploring) {
        std::vector<Task> tasks;
        while (std::ssize(tasks) < scheduler_.size())
            tasks.push_back({.opening = best_opening(0), .kept = next_kind(exploring), .must_beat = false});
        return tasks;
    }

    std::vector<Task> strips() {
        constexpr int kWidestStrip = 4;
        const Outline outline(board_, rules_, style_, best_.moves);
        std::vector<Task> tasks;
        while (std::ssize(tasks) < scheduler_.size()) {
            const int column = random_.between(0, board_.width() - 1);
            const int width = random_.between(1, kWidestStrip);
            const Strip strip{column - random_.between(0, width - 1), width};
            tasks.push_back({outline.around(strip, random_.between(50, 100)), best_.kept});
        }
        return tasks;
    }

    std::vector<Task> endings(int earliest_percent) {
        std::vector<Task> tasks;
        while (std::ssize(tasks) < scheduler_.size())
            tasks.push_back({best_opening(earliest_percent + random_.between(5, 20)), best_.kept});
        return tasks;
    }

    /// Returns a round's nodes. The size of a beam and the number of beams both grow with the horizon. With
    /// the network, a beam chooses for variety and can use more width, so its size grows faster.
    [[nodiscard]] std::int64_t usual_round() const {
        const std::int64_t nodes = horizon();
        const double root = std::sqrt(static_cast<double>(nodes));
        const double a_fruit = root * std::max(0.6, can_foresee_ ? std::sqrt(root) / 40 : 0.0);
        return std::min(static_cast<std::int64_t>(a_fruit) * board_.fruit_count() * scheduler_.size(),
                        nodes / 2);
    }

    /// Picks the kind whose games have been best, with a bonus for those tried least while `exploring`.
    Kind next_kind(bool exploring) {
        const KindCounts counts = board_.counts();
        const auto promise = [&](Kind kind) {
            const Record& record = records_.at(kind);
            const std::int64_t worth = rules_.points(counts.at(kind));
            const std::int64_t seen = record.finished > 0 ? (record.total / record.finished + record.best) / 2
                                                          : worth * 3 / 4 + rules_.clear_bonus / 2;
            const std::int64_t curiosity = worth * (exploring ? 40 : 10) / 100 / (record.started + 1);
            return (3 * seen + worth) / 4 + curiosity;
        };
        const Kind kind = std::ranges::max(kinds_, {}, promise);
        ++records_.at(kind).started;
        return kind;
    }

    /// Runs the beams, and then gives the exact search a turn on the best game.
    void run_round(const std::vector<Task>& tasks, std::int64_t nodes) {
        nodes = std::min(nodes, scheduler_.left() - scheduler_.left() / kEndingParts);
        std::vector<Job> jobs;
        for (const Task& task : tasks) {
            const Position& start = task.opening.position;
            const bool foresees = can_foresee_ && nodes / std::ssize(tasks) >=
                                                      kNodesAFruitForNetwork * start.board.fruit_count();
            const StageWeights weights =
                varied(foresees ? weights_with_network(aim_) : weights_, random_.next());
            const bool still_kept = 2 * start.board.counts().at(task.kept) > board_.counts().at(task.kept);
            const auto search = [this, board = start.board, kept = still_kept ? task.kept : kEmpty,
                                 mirrors =
                                     foresees && random_.between(0, 1) == 1](const BeamOptions& options) {
                const Problem problem(mirrors ? mirror_image(board) : board, rules_, style_.packs_rows, kept,
                                      options_.path);
                BeamResult result = search_beam(problem, options);
                if (mirrors) result.moves = unmirrored(result.moves, board, rules_, style_);
                return result;
            };
            // Where there are few games, the best often has to break up the kept kind.
            jobs.push_back({search,
                            {.weights = weights,
                             .network = foresees ? &learned_network() : nullptr,
                             .seed = random_.next(),
                             .floor = task.must_beat ? floor() - start.points : kNoScore,
                             .ceiling = ceiling_ - start.points,
                             .spares_kept = !proof_is_in_sight()}});
        }
        const std::vector<BeamResult> results = scheduler_.run(std::move(jobs), nodes, waiting_);
        for (std::size_t i = 0; i < tasks.size(); ++i) {
            const auto& [opening, kept, must_beat] = tasks[i];
            exhausted_ |= results[i].proven && opening.moves.empty();
            if (opening.moves.empty() && !must_beat) records_.at(kept).add(results[i].score);
            consider({opening.position.points, opening.moves, kept}, results[i]);
        }
        search_exactly(proof_is_in_sight() ? nodes : nodes / kEndingParts, floor());
    }

    /// Returns the first `percent` of the best game. Positions are cached, since replaying is slow.
    Opening best_opening(int percent) {
        const std::size_t depth = best_.moves.size() * static_cast<std::size_t>(percent) / 100;
        while (positions_.size() <= depth) {
            Position next = positions_.back();
            apply(next, rules_, style_, best_.moves[positions_.size() - 1]);
            positions_.push_back(std::move(next));
        }
        const auto played = std::span(best_.moves).first(depth);
        return {{played.begin(), played.end()}, positions_[depth]};
    }

    void consider(Line line, const BeamResult& rest) {
        if (rest.score == kNoScore || line.score + rest.score <= best_.score) return;
        line.score += rest.score;
        line.moves.insert(line.moves.end(), rest.moves.begin(), rest.moves.end());
        const auto shared =
            static_cast<std::size_t>(std::ranges::mismatch(line.moves, best_.moves).in1 - line.moves.begin());
        while (positions_.size() > shared + 1) positions_.pop_back();
        best_ = std::move(line);
    }

    const Board& board_;
    const Rules& rules_;
    const Style& style_;
    const Options& options_;
    Aim aim_;
    const StageWeights& weights_;
    bool can_foresee_;
    std::vector<Kind> kinds_;
    int ceiling_;
    std::int64_t first_horizon_;
    ExactSearch exact_;
    BeamScheduler scheduler_;
    std::function<void()> waiting_;
    Line best_;
    std::vector<Position> positions_{{board_}};
    bool exhausted_ = false;
    std::array<Record, kMostKinds + 1> records_{};
    Random random_{0};
};

}  // namespace

std::int64_t horizon_of(std::int64_t budget, std::int64_t spent) {
    constexpr int kGrowth = 6;
    while (budget / kGrowth > spent) budget /= kGrowth;
    return budget;
}

Found search(const Board& board, const Rules& rules, const Style& style, const Options& options,
             const Report& report) {
    return Search(board, rules, style, options).run(report);
}

}  // namespace fruitdrop::solver
