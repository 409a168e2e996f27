#include "games/fruitdrop/journey/medals.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "engine/daily.hpp"
#include "engine/measure.hpp"
#include "games/fruitdrop/journey/levels.hpp"

namespace fruitdrop {
namespace {

std::vector<Medal> first_steps_medals(const Deeds& deeds, const Journey& journey) {
    const auto crowns =
        std::ranges::count_if(deeds.levels, [](const auto& level) { return level.second.crown; });
    return {{"first-pick", tr("First Fruit"), tr("Solve a level of the Journey."), journey.totals().solved},
            {"rising-star", tr("Rising Star"), tr("Win {} stars in the Journey.", 10), journey.totals().stars,
             10},
            {"crowned", tr("Crowned"), tr("Win {} crowns: three stars with no help and no undo.", 5),
             static_cast<int>(crowns), 5}};
}

/// The medal for a main chapter has its place as its id.
std::vector<Medal> place_medals(const Journey& journey) {
    static const std::map<std::string, const char*> names{
        {"orchard", translatable("Hedgehog Hero")}, {"waterfall", translatable("Rainbow Chaser")},
        {"canyon", translatable("Crate Crusher")},  {"vineyard", translatable("Pod Popper")},
        {"island", translatable("Beachcomber")},    {"bridge", translatable("Bridge Builder")},
        {"glacier", translatable("Icebreaker")},    {"market", translatable("Night Owl")}};
    std::vector<Medal> medals;
    for (const Chapter& chapter : fruit_chapters()) {
        if (!names.contains(chapter.place)) continue;
        medals.push_back({chapter.place, tr(names.at(chapter.place)),
                          tr("Solve every level of the chapter “{}”.", translated(chapter.name)),
                          journey.solved_in(chapter), static_cast<int>(chapter.level_ids.size())});
    }
    return medals;
}

std::vector<Medal> long_road_medals(const Journey& journey) {
    int chapter_stars = 0;
    int jars = 0;
    for (const Chapter& chapter : fruit_chapters()) {
        if (chapter.is_extra) jars += journey.solved_in(chapter);
        if (!chapter.is_extra) chapter_stars = std::max(chapter_stars, journey.stars_in(chapter));
    }
    const int stars_in_a_chapter = kMostStars * static_cast<int>(fruit_chapters().front().level_ids.size());
    return {{"full-marks", tr("Full Marks"), tr("Win every star of a chapter."), chapter_stars,
             stars_in_a_chapter},
            {"journeys-end", tr("Journey's End"), tr("Solve every level of the Journey."),
             journey.totals().solved, journey.totals().levels},
            {"jam-maker", tr("Jam Maker"), tr("Solve {} levels in the Pantry.", 20), jars, 20}};
}

std::vector<Medal> free_play_medals(const store::Tally& best) {
    const auto group = [](int size) { return tr("Pop a group of {} in free play, without help.", size); };
    return {{"big-bunch", tr("Big Bunch"), group(20), best.largest_group, 20},
            {"bumper-crop", tr("Bumper Crop"), group(30), best.largest_group, 30},
            {"clean-plate", tr("Clean Plate"), tr("Clear a board in free play, without help."), best.won},
            {"top-banana", tr("Top Banana"), tr("Win three stars in free play, without help."),
             best.most_stars, kMostStars},
            {"on-par", tr("Robot's Equal"), tr("Match the solver's par, without help."), best.scored_par},
            {"friendly-rival", tr("Friendly Rival"), tr("Beat a friend's challenge, without help."),
             best.beat_challenge}};
}

std::vector<Medal> daily_medals(const Deeds& deeds, const store::Tally& best) {
    const int days = longest_streak(deeds.days);
    const auto in_a_row = [](int count) {
        return tr("Play the daily board or puzzle {} days in a row.", count);
    };
    return {{"early-bird", tr("Early Bird"), tr("Finish a daily board or puzzle on its day."), days},
            {"apple-a-day", tr("An Apple a Day"), in_a_row(kDaysInWeek), days, kDaysInWeek},
            {"many-moons", tr("Moon to Moon"), in_a_row(30), days, 30},
            {"clear-day", tr("Clear Day"), tr("Clear a daily board, without help."), best.won_daily}};
}

}  // namespace

std::vector<Medal> fruit_medals(const Deeds& deeds) {
    // The Easy board is the smallest that counts, since a tiny one makes any medal trivial.
    const store::Tally best = deeds.unaided(
        FruitRules::kName, [](const store::Table& table) { return table.width * table.height >= 8 * 8; });
    const Journey journey(fruit_chapters(), deeds.levels);
    std::vector<Medal> medals;
    for (const auto& some : {first_steps_medals(deeds, journey), place_medals(journey),
                             long_road_medals(journey), free_play_medals(best), daily_medals(deeds, best)})
        medals.insert(medals.end(), some.begin(), some.end());
    return medals;
}

}  // namespace fruitdrop
