#include "games/fruitdrop/view/coach_words.hpp"

#include <array>

#include "base/translate.hpp"

namespace fruitdrop {
namespace {

constexpr std::array kFruitNames{
    translatable("the cherries"),    translatable("the bananas"),      translatable("the grapes"),
    translatable("the oranges"),     translatable("the strawberries"), translatable("the pears"),
    translatable("the watermelons"), translatable("the blueberries"),  translatable("the pineapples")};

}  // namespace

std::string kind_name(Kind kind, const Theme& theme) {
    return theme.id == "fruit" ? tr(kFruitNames.at(kind - 1U)) : tr("one kind");
}

std::string reason_for(const Plan& plan, const FruitGame& game, const Theme& theme) {
    constexpr int kWorthSaving = 6;
    if (game.style().refills) return tr("The best move for the fruit in sight");
    const bool is_large =
        plan.largest_size >= kWorthSaving && game.rules().points(plan.largest_size) > plan.largest_size;
    if (is_large && plan.largest_is_next)
        return tr("Takes the group of {} while it is whole", plan.largest_size);
    if (is_large)
        return tr("Saves {} for one group of {}", kind_name(plan.largest_kind, theme), plan.largest_size);
    return plan.clears ? tr("Leads to a cleared board")
                       : tr("Leads to a score of {}", game.position().points + plan.gain);
}

std::string outlook_text(Outlook answer, bool has_goals) {
    if (has_goals && answer == Outlook::Yes) return tr("On track");
    if (has_goals) return answer == Outlook::No ? tr("A goal is lost") : "";
    switch (answer) {
        case Outlook::Yes: return tr("Can be cleared");
        case Outlook::No: return tr("Cannot be cleared");
        case Outlook::NotKnown: return tr("Clearing: not known");
        default: return "";
    }
}

}  // namespace fruitdrop
