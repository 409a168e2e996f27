#include "engine/tally.hpp"

#include <algorithm>

#include "engine/measure.hpp"

namespace fruitdrop {

Tally tally_of(const GameType& type, const Journey& journey, std::span<const Chapter> chapters) {
    Tally tally;
    for (const Chapter& chapter : chapters) {
        for (const int id : chapter.level_ids) {
            const store::LevelStars stars = journey.stars_of(id);
            tally.stars += stars.unassisted;
            tally.most_stars += kMostStars;
            tally.crowns += stars.crown ? 1 : 0;

            const Level& level = type.level(id);
            const auto rescue = std::ranges::find(level.goals, Goal::Type::Rescue, &Goal::type);
            if (rescue == level.goals.end()) continue;
            tally.most_hedgehogs += level.hedgehogs;
            if (std::max(stars.unassisted, stars.assisted) > rescue - level.goals.begin())
                tally.hedgehogs += level.hedgehogs;
        }
    }
    return tally;
}

}  // namespace fruitdrop
