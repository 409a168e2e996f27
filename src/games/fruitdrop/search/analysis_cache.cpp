#include "games/fruitdrop/search/analysis_cache.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace fruitdrop {

PlanStep::PlanStep(std::uint64_t key, Cell cell, const MoveReport& report)
    : from(key), move(cell), points(report.points), removal(removal_of(report)) {}

Plan PlanStep::then(Plan rest) const {
    if (rest.largest.size > 0) rest.next_move = rest.move;
    rest.move = move;
    rest.gain += points;
    rest.largest = larger(removal, rest.largest);
    return rest;
}

AnalysisCache::Key AnalysisCache::key_of(const Position& position) {
    const Board& board = position.board;
    // The goal search orders positions by this, so it is not std::hash, which differs between libraries.
    constexpr std::uint64_t kPrime = 0x100000001b3;
    std::uint64_t key = Random(static_cast<std::uint64_t>(position.supply.left)).next();
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; board.at({x, y}) != kEmpty; ++y) key = (key ^ board.at({x, y})) * kPrime;
        key = Random(key).next();
    }
    return key;
}

Knowledge AnalysisCache::look_up(Key key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = known_.find(key);
    return found != known_.end() ? found->second : Knowledge{};
}

void AnalysisCache::learn(Position position, std::span<const Cell> moves) {
    std::vector<PlanStep> steps;
    for (const Cell move : moves) {
        const Key from = key_of(position);
        steps.emplace_back(from, move, apply(position, rules_, style_, move).value());
    }
    std::ranges::reverse(steps);
    const Outcome end = outcome(position, rules_, style_);
    Knowledge rest = look_up(key_of(position));
    if (end.over || style_.refills) {
        rest = {.best = Plan{.gain = end.bonus - end.penalty}};
        if (end.cleared) rest.clearing = rest.best;
    }

    const auto improve = [](std::optional<Plan>& plan, const PlanStep& step, const std::optional<Plan>& after,
                            bool always) {
        if (after && (!plan || after->gain + step.points > plan->gain || always)) plan = step.then(*after);
    };
    const std::scoped_lock lock(mutex_);
    for (const PlanStep& step : steps) {
        Knowledge& here = known_[step.from];
        // Advice for a refill style has no final score to compare, and the later search was the longer.
        improve(here.best, step, rest.best, style_.refills);
        improve(here.clearing, step, rest.clearing, false);
        rest = here;
    }
}

void AnalysisCache::note_no_clearing_found(Key key, bool proven) {
    const std::scoped_lock lock(mutex_);
    known_[key].clearing_searched = true;
    known_[key].proven_unclearable |= proven;
}

void AnalysisCache::note_exactly_searched(Key key) {
    const std::scoped_lock lock(mutex_);
    known_[key].exactly_searched = true;
}

void AnalysisCache::note_score_searched(Key key) {
    const std::scoped_lock lock(mutex_);
    known_[key].score_searched = true;
}

std::vector<Cell> AnalysisCache::best_line(Position position, std::optional<Plan> Knowledge::*which) const {
    std::vector<Cell> moves;
    while (const std::optional<Plan> plan = look_up(key_of(position)).*which) {
        if (!apply(position, rules_, style_, plan->move)) break;
        moves.push_back(plan->move);
    }
    return moves;
}

}  // namespace fruitdrop
