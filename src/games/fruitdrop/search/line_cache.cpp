#include "games/fruitdrop/search/line_cache.hpp"

#include <algorithm>
#include <ranges>

namespace fruitdrop {
namespace {

std::size_t table_of(Aim aim) {
    return static_cast<std::size_t>(aim);
}

std::uint64_t entry_of(Aim aim, const LineCache::Key& key) {
    return aim == Aim::Goals ? key.with_goals : key.position;
}

/// Two games may reach one position with different points, so scores are stored without the points so far.
int points_made(Aim aim, const LineCache::Key& key) {
    return aim == Aim::Goals ? 0 : key.points;
}

constexpr std::uint64_t kPointsSpread = 998'244'353;

}  // namespace

LineCache::Key::Key(const GoalState& state)
    : position(hash_of(state.position())),
      with_goals(state.goals().empty()
                     ? 0
                     : state.key() * kPointsSpread + static_cast<std::uint64_t>(state.position().points)),
      points(state.position().points) {}

Knowledge LineCache::look_up(Aim aim, const Key& key) const {
    const std::scoped_lock lock(mutex_);
    const auto& table = known_.at(table_of(aim));
    const auto found = table.find(entry_of(aim, key));
    Knowledge known = found != table.end() ? found->second : Knowledge{};
    if (known.best) known.best->value += points_made(aim, key);
    return known;
}

std::optional<Evaluation> LineCache::line_from(Aim aim, GoalState state, std::size_t most_moves) const {
    std::optional<Evaluation> whole = look_up(aim, Key(state)).best;
    if (!whole) return std::nullopt;
    std::vector<Cell> line;
    for (auto rest = whole; rest && line.size() < most_moves; rest = look_up(aim, Key(state)).best)
        state.play(line.emplace_back(rest->line.front()));
    whole->line = std::move(line);
    return whole;
}

void LineCache::learn(GoalState state, std::span<const Cell> moves) {
    std::vector<Step> steps;
    std::size_t steps_to_last_goal = 0;
    for (const Cell move : moves) {
        const int met = state.goals_met();
        steps.push_back({Key(state), move, state.play(move)});
        if (state.goals_met() > met) steps_to_last_goal = steps.size();
    }
    note_line(Aim::Goals, std::span(steps).first(steps_to_last_goal), Evaluation{state.goals_met()});

    const Outcome end = state.outcome();
    const bool refills = state.rule_set().style.refills;
    const Evaluation at_end{end.score};
    // Advice for a refill style has no final score to compare, and the later search was the longer.
    note_line(Aim::Score, steps, end.over || refills ? at_end : look_up(Aim::Score, Key(state)).best,
              refills);
    note_line(Aim::Clearing, steps, end.cleared ? at_end : look_up(Aim::Clearing, Key(state)).best);
}

void LineCache::note_line(Aim aim, std::span<const Step> steps, std::optional<Evaluation> rest,
                          bool replaces) {
    const std::scoped_lock lock(mutex_);
    for (const Step& step : std::views::reverse(steps)) {
        std::optional<Evaluation>& best = known_.at(table_of(aim))[entry_of(aim, step.from)].best;
        const int made = points_made(aim, step.from);
        if (rest && (!best || rest->value - made > best->value || replaces)) {
            best = Evaluation{rest->value - made, {step.move}, larger(step.removal, rest->largest)};
            if (!rest->line.empty()) best->line.push_back(rest->line.front());
        }
        rest = best;
        if (rest) rest->value += made;
    }
}

void LineCache::note_search(Aim aim, const Key& key, Searched searched, bool is_ruled_out) {
    const std::scoped_lock lock(mutex_);
    Knowledge& known = known_.at(table_of(aim))[entry_of(aim, key)];
    known.searched = std::max(known.searched, searched);
    known.is_ruled_out |= is_ruled_out;
}

}  // namespace fruitdrop
