#include "games/fruitdrop/view/hints/hint.hpp"

#include "base/translate.hpp"
#include "games/fruitdrop/explain/payoff_words.hpp"
#include "shell/art/goal_line.hpp"

namespace fruitdrop {
namespace {

std::string keeping_words(Removal kept, std::optional<Kind> earlier, const Payoff& payoff, KindNames names) {
    const std::string kind = kind_name(kept.kind, names);
    if (earlier.value_or(kept.kind) != kept.kind) return tr("New plan: keeping the {} now scores more", kind);
    // A payoff that is about another kind is a small step, so the plan says where such steps lead.
    return payoff.kind == kept.kind ? tr("Plan: keep the {} for a group of {}", kind, kept.size)
                                    : tr("This is a step toward a group of {} {}", kept.size, kind);
}

std::string aiming_words(const Payoff& payoff) {
    const std::string goal = goal_text({payoff.goal->type, payoff.goal->amount});
    if (payoff.route.size() <= 1) return tr("Goal: {}", goal);
    return tr("{} moves to the goal: {}", payoff.route.size(), goal);
}

}  // namespace

Hint take_hint(Coach& coach, const FruitGame& game, std::span<const Goal> goals, KindNames names) {
    const Evaluation line = coach.hinted_line();
    const GoalState state(game, goals);
    const std::vector<Cell> moves = in_clearest_order(state, line.line);
    if (moves != line.line) coach.learn(moves);
    const Payoff payoff = payoff_of(state, moves);
    Hint hint{payoff, sentence_of(payoff, game.position(), names)};
    const int taken = static_cast<int>(payoff.taken.front().size());
    if (!open_goals(game, goals).empty()) {
        hint.plan = payoff.goal
                        ? Hint::Plan{*payoff.goal, aiming_words(payoff)}
                        : Hint::Plan{{Goal::Type::Score}, tr("No way to a goal was found. Try Rewind.")};
        return hint;
    }
    // Advice in a refill style looks only one move ahead, and so has no plan.
    if (game.style().refills) return hint;

    const std::optional<Kind> earlier = coach.kept_kind();
    coach.adopt_plan(larger(game.largest_group(), line.largest));
    const std::optional<Kind> kept = coach.kept_kind();
    const bool is_still_to_come = line.largest.size > std::max(game.largest_group().size, taken);
    if (kept && is_still_to_come)
        hint.plan = {{Goal::Type::Harvest, *kept}, keeping_words(line.largest, earlier, payoff, names)};
    return hint;
}

}  // namespace fruitdrop
