#include "games/fruitdrop/explain/payoff.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "games/fruitdrop/explain/changes.hpp"
#include "games/fruitdrop/search/evaluation.hpp"
#include "games/fruitdrop/search/reordering.hpp"

namespace fruitdrop {
namespace {

using PayoffType = Payoff::Type;

// These say how well each sort of payoff explains a move. A group is worth the square of its size.
constexpr int kWorthOfGoal = 400;
constexpr int kMostWorthOfJoin = 300;
constexpr int kWorthOfPod = 150;
constexpr int kWorthOfLastFruit = 10;
constexpr int kTimesForKeptKind = 4;

struct RatedPayoff {
    Payoff payoff;
    int worth = 0;
    std::size_t moves = 1;

    /// A payoff that comes later is harder to see, and owes less to the first move.
    [[nodiscard]] auto rank() const {
        return std::tuple(worth / static_cast<double>(moves * moves), -static_cast<int>(payoff.type),
                          payoff.after);
    }
};

bool is_about(const Payoff& payoff, Cell origin) {
    return std::ranges::count(payoff.arrivals, origin, &Shift::from) > 0;
}

/// Whether `other` achieves all that `payoff` does.
bool matches(const Payoff& other, const Payoff& payoff) {
    if (other.type != payoff.type || other.kind != payoff.kind) return false;
    if (payoff.type != PayoffType::Joins)
        return std::abs(other.after - other.before) >= std::abs(payoff.after - payoff.before);
    return other.after >= payoff.after && is_about(other, payoff.arrivals.front().from);
}

/// A line that has been played through once, so that its start can be judged by what comes of it.
class PayoffFinder {
public:
    PayoffFinder(const GoalState& start, std::span<const Cell> line);

    [[nodiscard]] Payoff best() const;

private:
    void note_goals(const GoalState& before, const GoalState& after);
    [[nodiscard]] std::vector<RatedPayoff> of_first_move(const Changes& changes) const;
    [[nodiscard]] std::vector<RatedPayoff> of_goals(const Changes& changes, std::size_t moves) const;
    [[nodiscard]] std::vector<RatedPayoff> after(const TrackedPlay& played, std::size_t moves) const;
    [[nodiscard]] std::vector<RatedPayoff> owed_to_first_move() const;
    [[nodiscard]] std::optional<RatedPayoff> largest_group_to_come() const;
    [[nodiscard]] bool lasts(const Payoff& join) const;
    [[nodiscard]] std::optional<Goal> harvest_of(Kind kind) const;
    [[nodiscard]] Payoff completed(RatedPayoff rated) const;
    [[nodiscard]] TrackedPlay unplayed() const { return {start_.rule_set(), start_.position()}; }

    const GoalState& start_;
    std::span<const Cell> line_;
    /// Holds, for each move, the cells where what it takes began.
    std::vector<Group> taken_;
    std::map<Cell, std::size_t> move_that_takes_;
    /// The goals that the line serves, in the order in which it meets them.
    std::vector<Goal> goals_;
    /// Holds, for each of those goals, the kinds that the line takes until it is met.
    std::vector<std::vector<Kind>> routes_;
    std::vector<Kind> kinds_taken_;
    bool first_meets_goal_ = false;
    /// Whether large groups are of use, as they are for the score.
    bool wants_size_ = true;
    /// Whether the line stops short of what it aims for.
    bool is_cut_short_ = false;
    Removal largest_;
    std::size_t largest_at_ = 0;
};

PayoffFinder::PayoffFinder(const GoalState& start, std::span<const Cell> line)
    : start_(start), line_(start.rule_set().style.refills ? line.first(1) : line) {
    GoalState state = start;
    TrackedPlay played = unplayed();
    for (const Cell move : line_) {
        const GoalState before = state;
        const Removal removal = state.play(move);
        kinds_taken_.push_back(removal.kind);
        if (removal.size > largest_.size) {
            largest_ = removal;
            largest_at_ = taken_.size();
        }
        note_goals(before, state);
        first_meets_goal_ |= taken_.empty() && state.goals_met() > before.goals_met();
        for (const Cell origin : taken_.emplace_back(played.play(move)))
            move_that_takes_[origin] = taken_.size();
    }
    wants_size_ = goals_.empty() || std::ranges::any_of(goals_, [](const Goal& goal) {
                      return goal.type == Goal::Type::Score || goal.type == Goal::Type::BigGroup;
                  });
    is_cut_short_ = start.rule_set().style.refills || (goals_.empty() && !state.outcome().over);
}

/// Advice in a refill style is a single move, which is taken to serve every open goal.
void PayoffFinder::note_goals(const GoalState& before, const GoalState& after) {
    for (std::size_t goal = 0; goal < before.goals().size(); ++goal) {
        const bool is_met = after.progress(goal).is_met();
        if (!before.progress(goal).is_open() || !(is_met || before.rule_set().style.refills)) continue;
        goals_.push_back(before.goals()[goal]);
        routes_.push_back(is_met ? kinds_taken_ : std::vector<Kind>());
    }
}

std::optional<Goal> PayoffFinder::harvest_of(Kind kind) const {
    const auto found = std::ranges::find_if(
        goals_, [&](const Goal& goal) { return goal.type == Goal::Type::Harvest && goal.amount == kind; });
    return found != goals_.end() ? std::optional(*found) : std::nullopt;
}

/// A join is no reason for a move unless the line goes on to take most of that fruit together.
bool PayoffFinder::lasts(const Payoff& join) const {
    std::map<std::size_t, int> together;
    int most = 0;
    for (const Shift& arrival : join.arrivals) {
        const auto found = move_that_takes_.find(arrival.from);
        const bool is_taken = found != move_that_takes_.end();
        if (is_taken || is_cut_short_) most = std::max(most, ++together[is_taken ? found->second : 0]);
    }
    return 4 * most >= 3 * join.after;
}

std::vector<RatedPayoff> PayoffFinder::of_first_move(const Changes& changes) const {
    constexpr int kSmallestToPraise = 4;
    std::vector<RatedPayoff> found;
    const int size = static_cast<int>(taken_.front().size());
    const bool is_for_size = first_meets_goal_ && (goals_.front().type == Goal::Type::Score ||
                                                   goals_.front().type == Goal::Type::BigGroup);
    const bool is_peak = is_for_size || (largest_at_ == 0 && kind_kept_for(largest_) && !first_meets_goal_);
    Payoff points = changes.points();
    points.merit = is_for_size ? Payoff::Merit::MeetsGoal : Payoff::Merit::LargestToCome;
    if (wants_size_ && points.after > points.before &&
        (is_peak || (largest_at_ == 0 && size >= kSmallestToPraise)))
        found.push_back({points, is_peak ? kWorthOfGoal : size * size});
    if (const std::optional<Payoff> pod = changes.new_pod()) found.push_back({*pod, kWorthOfPod});
    const Payoff removal = changes.removal(start_.position().board.at(line_.front()));
    const bool wants_none_left =
        goals_.empty() || std::ranges::count(goals_, Goal::Type::Clear, &Goal::type) > 0;
    if (wants_none_left && removal.after == 0 && removal.before > 0)
        found.push_back({removal, kWorthOfLastFruit});
    return found;
}

std::vector<RatedPayoff> PayoffFinder::of_goals(const Changes& changes, std::size_t moves) const {
    std::vector<RatedPayoff> found;
    for (const Goal& goal : goals_) {
        std::optional<Payoff> payoff = changes.toward(goal);
        if (!payoff) continue;
        payoff->goal = goal;
        found.push_back({*payoff, kWorthOfGoal, moves});
    }
    return found;
}

std::vector<RatedPayoff> PayoffFinder::after(const TrackedPlay& played, std::size_t moves) const {
    const Changes changes{start_.position(), played};
    std::vector<RatedPayoff> found = of_goals(changes, moves);
    for (const Payoff& join : changes.joins()) {
        // To give up a group for a smaller gain of its own kind would look like a loss.
        if (!lasts(join) ||
            (join.kind == kinds_taken_.front() && join.after - join.before <= std::ssize(taken_.front())))
            continue;
        const bool is_kept = wants_size_ && join.kind == kind_kept_for(largest_);
        const int gain =
            (join.after * join.after - join.before * join.before) * (is_kept ? kTimesForKeptKind : 1);
        found.push_back(
            {join, harvest_of(join.kind) ? kMostWorthOfJoin : std::min(gain, kMostWorthOfJoin), moves});
    }
    return found;
}

/// Leaves out what the later moves would achieve without the first. It looks ahead only until it has found
/// something or, for a goal, as far as a picture can show.
std::vector<RatedPayoff> PayoffFinder::owed_to_first_move() const {
    TrackedPlay played = unplayed();
    TrackedPlay without_first = unplayed();
    played.play(line_.front());
    std::vector<RatedPayoff> found = of_first_move({start_.position(), played});
    std::ranges::move(after(played, 1), std::back_inserter(found));
    const std::size_t worth_a_look = goals_.empty() ? 1 : kMostMovesShown;
    for (std::size_t move = 1; move < std::min(line_.size(), found.empty() ? kMostMovesAhead : worth_a_look);
         ++move) {
        played.play(line_[move]);
        if (!taken_[move].empty()) {
            if (const std::optional<Cell> place = without_first.place_of(taken_[move].front()))
                without_first.play(*place);
        }
        const std::vector<RatedPayoff> anyway = after(without_first, move);
        std::ranges::copy_if(
            after(played, move + 1), std::back_inserter(found), [&](const RatedPayoff& rated) {
                return std::ranges::none_of(
                    anyway, [&](const RatedPayoff& other) { return matches(other.payoff, rated.payoff); });
            });
    }
    return found;
}

/// A move with no payoff of its own is a step toward the line's largest group.
std::optional<RatedPayoff> PayoffFinder::largest_group_to_come() const {
    if (largest_at_ == 0 || taken_[largest_at_].empty()) return std::nullopt;
    TrackedPlay played = unplayed();
    for (const Cell move : line_.first(largest_at_)) played.play(move);
    for (const Payoff& join : Changes{start_.position(), played}.joins()) {
        if (join.after == largest_.size && is_about(join, taken_[largest_at_].front()))
            return RatedPayoff{join, 0, largest_at_};
    }
    return std::nullopt;
}

Payoff PayoffFinder::completed(RatedPayoff rated) const {
    Payoff& payoff = rated.payoff;
    const auto count = static_cast<std::ptrdiff_t>(rated.moves);
    payoff.moves.assign(line_.begin(), line_.begin() + count);
    payoff.taken.assign(taken_.begin(), taken_.begin() + count);
    payoff.clarity = rated.moves == 1 ? std::get<double>(rated.rank()) : 0;
    if (!payoff.goal && !goals_.empty()) payoff.goal = harvest_of(payoff.kind).value_or(goals_.front());
    payoff.route = payoff.goal ? routes_.begin()[std::ranges::find(goals_, *payoff.goal) - goals_.begin()]
                               : std::vector(kinds_taken_.begin(), kinds_taken_.begin() + count);
    return payoff;
}

Payoff PayoffFinder::best() const {
    TrackedPlay played = unplayed();
    played.play(line_.front());
    const Changes changes{start_.position(), played};
    Payoff points = changes.points();
    // Any count of fruit would give away what a hidden column brings.
    const Payoff columns{PayoffType::LetsColumnIn, kEmpty, start_.position().supply.left,
                         played.position().supply.left};
    if (columns.after < columns.before) return completed({kind_kept_for(largest_) ? points : columns});

    if (const std::vector<RatedPayoff> found = owed_to_first_move(); !found.empty())
        return completed(std::ranges::max(found, {}, &RatedPayoff::rank));
    if (const std::optional<RatedPayoff> later = largest_group_to_come()) return completed(*later);
    if (largest_at_ == 0 && !is_cut_short_) points.merit = Payoff::Merit::LargestToCome;
    if (points.after > points.before) return completed({points});
    const Payoff removal = changes.removal(kEmpty);
    return completed({removal.after < removal.before ? removal : changes.pods()});
}

}  // namespace

Payoff payoff_of(const GoalState& start, std::span<const Cell> line) {
    return PayoffFinder(start, line).best();
}

std::vector<Cell> in_clearest_order(const GoalState& start, std::span<const Cell> line) {
    constexpr std::size_t kMovesTried = 12;
    std::vector<Cell> clearest(line.begin(), line.end());
    if (!start.goals().empty() || start.rule_set().style.refills) return clearest;
    const auto cost = static_cast<std::size_t>(solver::node_cost(start.position().board));
    double most = payoff_of(start, line).clarity;
    for (std::size_t index = 1; index < std::min(line.size(), kMovesTried / cost); ++index) {
        const auto other = with_move_first(start.rule_set(), start.position(), line, index);
        if (const double clarity = other ? payoff_of(start, *other).clarity : 0; other && clarity > most) {
            most = clarity;
            clearest = *other;
        }
    }
    return clearest;
}

}  // namespace fruitdrop
