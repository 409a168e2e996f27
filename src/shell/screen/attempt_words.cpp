#include "shell/screen/attempt_words.hpp"

#include "shell/art/score_format.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

std::string level_name(const Level& level) {
    return tr(level.name, level.id);
}

std::string level_whereabouts(std::span<const Chapter> chapters, LevelPlace place) {
    return tr(chapters[place.chapter].name) + " · " + tr("Level {}", place.level + 1);
}

std::string attempt_title(const GameType& type, const store::AttemptInfo& info) {
    const std::optional<LevelPlace> place = find_level(type.chapters(), info.level);
    return place ? level_name(level_at(type.chapters(), *place)) : tr(type.facts.title);
}

std::string attempt_occasion(const GameType& type, const store::AttemptInfo& info) {
    if (const std::optional<LevelPlace> place = find_level(type.chapters(), info.level))
        return level_whereabouts(type.chapters(), *place);
    if (!info.daily.empty()) return tr("Daily board") + " · " + info.daily;
    return info.to_beat ? tr("Challenge") : "";
}

std::string attempt_progress(const GameType& type, const Game& game, const store::AttemptInfo& info) {
    if (game.is_untouched()) return tr("Not started");
    switch (type.facts.measure) {
        case Measure::Seconds: return duration_text(info.milliseconds);
        case Measure::Points: return tr_count("{} point", "{} points", game.count());
        default:
            return tr_count("{} move", "{} moves",
                            game.count() > 0 ? game.count() : static_cast<int>(game.move_count()));
    }
}

std::optional<std::string> hint_warning(const Session& session, Profile& profile) {
    const store::AttemptInfo& info = session.info();
    if (info.assisted) return std::nullopt;
    if (info.daily == date_text(profile.today()))
        return tr("A hint keeps this game out of your streak. Press again to have it.");
    if (info.level != 0 && profile.store().read(store::solved_levels)[info.level].unassisted < kMostStars)
        return tr("After a hint, new stars on this level are hollow for good. Press again to have it.");
    return std::nullopt;
}

}  // namespace fruitdrop
