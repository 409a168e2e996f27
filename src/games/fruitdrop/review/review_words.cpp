#include "games/fruitdrop/review/review_words.hpp"

#include <array>

#include "base/translate.hpp"
#include "games/fruitdrop/review/account.hpp"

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

std::string advice_on_leftovers() {
    return tr("Next time, find a partner for each lone fruit before you pop the last groups of its kind.");
}

std::string advice_on_looking_ahead() {
    return tr("Before you pop, see what will fall. Prefer the move that makes the largest groups.");
}

std::string advice_on(const FruitGame& game, std::optional<Kind> kept, KindNames names) {
    if (!pays_for_size(game.rules())) return advice_on_leftovers();
    if (!kept || names == KindNames::Pieces) return advice_on_looking_ahead();
    int groups = 0;
    for (std::size_t move = 0; move < game.move_count(); ++move)
        groups += game.removal(move).kind == kept ? 1 : 0;
    const std::string kind = kind_name(*kept, names);
    return groups > 1
               ? tr("You popped the {} in {} groups. Next time, save them for one big group.", kind, groups)
               : tr("Next time, gather more of the {} in one big group.", kind);
}

}  // namespace fruitdrop
