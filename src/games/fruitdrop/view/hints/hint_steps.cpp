#include "games/fruitdrop/view/hints/hint_steps.hpp"

#include <utility>

#include "base/translate.hpp"

namespace fruitdrop {

BoardMarks marks_for(const Reason& reason, const FruitPosition& position, Cell move) {
    return {.advice = move_at(position, move), .lit = reason.named};
}

void HintSteps::advance(const Coach& coach, const FruitGame& game, std::span<const Goal> goals,
                        KindNames names) {
    if (shown_ && shown_->move) return;
    const Evaluation hint = coach.hint().value();
    const Cell move = hint.line.front();
    const std::vector<Goal> open = open_goals(game, goals);
    const LineAhead ahead{hint.largest, std::span(hint.line).subspan(1), open};
    const std::vector<Reason> reasons = reasons_for(game.rule_set(), game.position(), move, ahead);

    if (shown_) {
        const Reason& reason = reasons_.choose(reasons, names);
        shown_ = ShownHint{sentence_of(reason, names), marks_for(reason, game.position(), move), move};
        return;
    }
    const bool is_lost = coach.aim() == Aim::Goals && coach.outlook() == Outlook::No;
    const bool was_told = std::exchange(has_told_of_loss_, is_lost);
    if (is_lost && !was_told) {
        shown_ =
            ShownHint{tr("The goals can no longer all be met. Rewind goes back to where they could."), {}};
        return;
    }
    const std::vector<Idea> ideas = ideas_for(game.position(), move, ahead, reasons.front());
    const Idea& idea = ideas_.choose(ideas, names);
    shown_ = ShownHint{sentence_of(idea, names), {.lit = idea.lit, .ringed = idea.in_the_way}};
}

}  // namespace fruitdrop
