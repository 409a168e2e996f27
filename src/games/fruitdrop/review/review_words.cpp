#include "games/fruitdrop/review/review_words.hpp"

#include <algorithm>
#include <array>

#include "base/translate.hpp"

namespace fruitdrop {

std::string_view name_of(MoveVerdict verdict) {
    return std::array{"fine", "slip", "mistake"}.at(static_cast<std::size_t>(verdict));
}

std::vector<Reason> reasons_for_line(const FruitGame& game, const Evaluation& evaluation,
                                     std::span<const Goal> goals) {
    const std::vector<Goal> open = open_goals(game, goals);
    return reasons_for(game.rule_set(), game.position(), evaluation.line.front(),
                       {evaluation.largest, std::span(evaluation.line).subspan(1), open});
}

std::vector<std::optional<Reason>> reasons_in(FruitGame game, const Review& review,
                                              std::span<const Goal> goals, KindNames names) {
    std::vector<std::optional<Reason>> reasons(review.verdicts.size());
    SentencePicker picker;
    for (std::size_t move = 0; move < reasons.size(); ++move) {
        game.seek(move);
        if (!review.positions[move].line.empty())
            reasons[move] = picker.choose(reasons_for_line(game, review.positions[move], goals), names);
    }
    return reasons;
}

std::string lesson_of(const FruitGame& game, KindNames names) {
    struct Spent {
        int fruit = 0;
        int groups = 0;
        int points = 0;
    };
    std::array<Spent, kMostKinds + 1> spent{};
    for (std::size_t move = 0; move < game.move_count(); ++move) {
        const Removal removal = game.removal(move);
        if (removal.kind == kEmpty) continue;
        Spent& of_kind = spent.at(removal.kind);
        of_kind = {of_kind.fruit + removal.size, of_kind.groups + 1,
                   of_kind.points + game.rules().points(removal.size)};
    }
    const auto loss = [&](const Spent& of_kind) {
        return of_kind.groups < 2 ? 0 : game.rules().points(of_kind.fruit) - of_kind.points;
    };
    const auto* worst = std::ranges::max_element(spent, {}, loss);
    if (loss(*worst) <= 0 || game.style().refills)
        return tr("Before you click, see what will fall. Prefer the move that makes the largest groups.");
    return tr("You popped the {} in {} groups for {} points. Kept for one group of {}, they would pay {}.",
              kind_name(static_cast<Kind>(worst - spent.begin()), names), worst->groups, worst->points,
              worst->fruit, game.rules().points(worst->fruit));
}

}  // namespace fruitdrop
