#include "games/fruitdrop/journey/feats.hpp"

#include <algorithm>

#include "engine/daily.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/marathon/marathon.hpp"
#include "store/progress_queries.hpp"
#include "store/queries.hpp"
#include "store/store.hpp"

namespace fruitdrop {

std::vector<Feat> fruit_feats(store::Store& store) {
    // The Easy board is the smallest that counts, since a tiny one makes any feat trivial.
    constexpr int kLeastCells = 8 * 8;
    const store::Highlights best = store.read(store::highlights, FruitRules::kName, kLeastCells);
    const int days = longest_streak(store.read(store::daily_results, FruitRules::kName));
    const std::optional<int> run = store.read(store::best_score, store::Table{.game = MarathonRules::kName});

    const Journey journey(fruit_chapters(), store.read(store::solved_levels));
    int chapter_stars = 0;
    for (const Chapter& chapter : fruit_chapters()) {
        if (!chapter.is_extra) chapter_stars = std::max(chapter_stars, journey.stars_in(chapter));
    }
    const int stars_in_a_chapter = kMostStars * static_cast<int>(fruit_chapters().front().level_ids.size());

    // The order may not change, since the settings note by number which feats have been announced.
    const auto once = [](std::string title, bool done) { return Feat{std::move(title), done ? 1 : 0, 1}; };
    return {{tr("A group of {} in free play", 20), best.largest_group, 20},
            once(tr("Clear a board in free play"), best.cleared),
            once(tr("Beat a friend's challenge"), best.beat_challenge),
            {tr("Play {} daily boards in a row", kDaysInWeek), days, kDaysInWeek},
            {tr("Three stars in free play"), best.most_stars, kMostStars},
            {tr("Win every star of a chapter"), chapter_stars, stars_in_a_chapter},
            {tr("A group of {} in free play", 30), best.largest_group, 30},
            {tr("Reach stage {} of a Marathon", 10), run ? last_stage_of(*run) : 0, 10},
            once(tr("Clear a daily board"), best.cleared_daily),
            {tr("Play {} daily boards in a row", 30), days, 30},
            {tr("Solve every level of the Journey"), journey.totals().solved, journey.totals().levels},
            once(tr("Match the solver's par"), best.reached_par)};
}

}  // namespace fruitdrop
