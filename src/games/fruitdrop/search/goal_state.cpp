#include "games/fruitdrop/search/goal_state.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace fruitdrop {

std::uint64_t hash_of(const FruitPosition& position) {
    const Board& board = position.board;
    // The goal search orders positions by hash, so it cannot use std::hash, which differs between libraries.
    constexpr std::uint64_t kPrime = 0x100000001b3;
    std::uint64_t key = Random(static_cast<std::uint64_t>(position.supply.left)).next();
    for (int x = 0; x < board.width(); ++x) {
        // Only under a ledge can there be a gap in a column.
        for (int y = 0; position.is_plain() ? board.at({x, y}) != kEmpty : y < board.height(); ++y) {
            const Thing thing = position.at({x, y});
            key = (key ^ (thing.kind + (kMostKinds + 1U) * static_cast<unsigned>(thing.piece))) * kPrime;
        }
        key = Random(key).next();
    }
    return key;
}

GoalState::GoalState(const FruitGame& game, std::span<const Goal> goals)
    : rules_(&game.rule_set()),
      goals_(goals),
      position_(game.position()),
      moves_(static_cast<int>(game.move_count())) {
    for (const Goal& goal : goals) progress_.push_back(game.progress_to(goal));
}

Removal GoalState::play(Cell cell) {
    const Removal removal = rules_->play(position_, cell);
    ++moves_;
    if (goals_.empty()) return removal;
    const Moment moment{position_, outcome(), removal.size, moves_};
    for (std::size_t goal = 0; goal < goals_.size(); ++goal)
        progress_[goal] = track(goals_[goal], progress_[goal], moment);
    return removal;
}

Outcome GoalState::outcome() const {
    return fruitdrop::outcome(position_, rules_->rules, rules_->style);
}

int GoalState::goals_met() const {
    return static_cast<int>(std::ranges::count_if(progress_, &GoalProgress::is_met));
}

/// No rule set pays more for a kind in parts than for all of it at once.
int GoalState::most_points(std::span<const int> largest_groups) const {
    int points = position_.points + rules_->rules.clear_bonus;
    for (const int count : largest_groups) points += count > 1 ? rules_->rules.points(count) : 0;
    return points;
}

bool GoalState::may_meet(std::size_t goal) const {
    if (!progress_[goal].is_open()) return false;
    if (rules_->style.refills) return true;
    const auto [type, amount, limit] = goals_[goal];
    const KindCounts counts = position_.board.counts();
    // A burst or a wild fruit can take a fruit that has no partner, and a burst takes all kinds as one group.
    const bool mixes_kinds = position_.can_mix_kinds();
    const std::array all_fruit{mixes_kinds ? position_.fruit_left() : 0};
    const std::span<const int> groups =
        mixes_kinds ? std::span<const int>(all_fruit) : std::span(counts).subspan(1);
    switch (type) {
        case Goal::Type::Score: return most_points(groups) >= amount;
        case Goal::Type::BigGroup: return std::ranges::max(groups) >= amount;
        case Goal::Type::Harvest: return mixes_kinds || counts.at(static_cast<std::size_t>(amount)) > 1;
        case Goal::Type::Drop: return counts.at(static_cast<std::size_t>(amount)) > 0;
        case Goal::Type::Rescue:
        case Goal::Type::Smash:
        case Goal::Type::Thaw: return true;
        case Goal::Type::Clear: break;
    }
    // To clear the board, each kind needs a partner, and a move of its own.
    return mixes_kinds || (std::ranges::count(groups, 1) == 0 &&
                           (!limit || kMostKinds - std::ranges::count(groups, 0) <= *limit - moves_));
}

int GoalState::most_goals() const {
    int most = goals_met();
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) most += may_meet(goal) ? 1 : 0;
    return most;
}

std::uint64_t GoalState::key() const {
    constexpr std::uint64_t kSpread = 1'000'003;
    std::uint64_t key = hash_of(position_) * kSpread + static_cast<std::uint64_t>(moves_);
    for (const GoalProgress& progress : progress_)
        key = key * kSpread + static_cast<std::uint64_t>(progress.state);
    return key;
}

}  // namespace fruitdrop
