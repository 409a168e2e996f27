#include "games/fruitdrop/view/hints/coach_words.hpp"

#include <array>

#include "base/translate.hpp"

namespace fruitdrop {

StatusLine status_line(const Coach& coach, int stars_won) {
    if (coach.aim() == Aim::Score) {
        const std::array texts{std::string(), tr("One star in reach"), tr("Two stars in reach"),
                               tr("Three stars in reach")};
        const int stars = coach.stars_in_reach();
        if (stars <= stars_won) return {};
        return {texts.at(static_cast<std::size_t>(stars)), stars == kMostStars ? Tone::Good : Tone::Plain};
    }
    const bool has_goals = coach.aim() == Aim::Goals;
    switch (coach.outlook()) {
        case Outlook::Yes: return {has_goals ? tr("On track") : tr("Can be cleared"), Tone::Good};
        case Outlook::No: return {has_goals ? tr("A goal is lost") : tr("Cannot be cleared"), Tone::Bad};
        case Outlook::NotKnown: return {has_goals ? "" : tr("Clearing: not known")};
        default: return {};
    }
}

}  // namespace fruitdrop
