#include "games/fruitdrop/search/goal_state.hpp"

#include <algorithm>

#include "games/fruitdrop/search/analysis_cache.hpp"

namespace fruitdrop {

GoalState::GoalState(const FruitGame& game, std::span<const Goal> goals)
    : rules_(&game.rules()),
      style_(&game.style()),
      goals_(goals),
      position_(game.position()),
      moves_(static_cast<int>(game.move_count())) {
    for (const Goal& goal : goals) progress_.push_back(game.progress_to(goal));
}

MoveReport GoalState::play(Cell cell) {
    MoveReport report = apply(position_, *rules_, *style_, cell).value();
    const Moment moment{position_.board, outcome(), static_cast<int>(report.removed.size()), ++moves_};
    for (std::size_t goal = 0; goal < goals_.size(); ++goal)
        progress_[goal] = track(goals_[goal], progress_[goal], moment);
    return report;
}

Outcome GoalState::outcome() const {
    return fruitdrop::outcome(position_, *rules_, *style_);
}

int GoalState::goals_met() const {
    return static_cast<int>(std::ranges::count_if(progress_, &GoalProgress::is_met));
}

/// No rule set pays more for a kind in parts than for all of it at once.
int GoalState::most_points(const KindCounts& counts) const {
    int points = position_.points + rules_->clear_bonus;
    for (const int count : std::span(counts).subspan(1)) points += count > 1 ? rules_->points(count) : 0;
    return points;
}

bool GoalState::may_meet(std::size_t goal) const {
    if (!progress_[goal].is_open()) return false;
    if (style_->refills) return true;
    const auto [type, amount, limit] = goals_[goal];
    const KindCounts counts = position_.board.counts();
    const std::span kinds = std::span(counts).subspan(1);
    switch (type) {
        case Goal::Type::Score: return most_points(counts) >= amount;
        case Goal::Type::BigGroup: return std::ranges::max(kinds) >= amount;
        case Goal::Type::Harvest: return counts.at(static_cast<std::size_t>(amount)) > 1;
        case Goal::Type::Drop: return counts.at(static_cast<std::size_t>(amount)) > 0;
        default:
            // Each kind needs a partner, and a move of its own.
            return std::ranges::count(kinds, 1) == 0 &&
                   (!limit || kMostKinds - std::ranges::count(kinds, 0) <= *limit - moves_);
    }
}

int GoalState::most_goals() const {
    int most = goals_met();
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) most += may_meet(goal) ? 1 : 0;
    return most;
}

std::uint64_t GoalState::key() const {
    constexpr std::uint64_t kSpread = 1'000'003;
    std::uint64_t key = AnalysisCache::key_of(position_) * kSpread + static_cast<std::uint64_t>(moves_);
    for (const GoalProgress& progress : progress_)
        key = key * kSpread + static_cast<std::uint64_t>(progress.state);
    return key;
}

}  // namespace fruitdrop
