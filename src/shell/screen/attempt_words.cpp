#include "shell/screen/attempt_words.hpp"

#include "engine/own_levels.hpp"
#include "shell/art/score_format.hpp"

namespace fruitdrop {

std::string attempt_title(const GameType& type, const Game& game, const store::AttemptInfo& info) {
    if (find_level(type.chapters(), info.level)) return translated(type.level(info.level).name);
    if (game.name().empty()) return tr(type.facts.title);
    // A name that a player gave stays as it is, even if the game has a translation for those words.
    return date_of_puzzle(info.level) ? translated(game.name()) : game.name();
}

std::string attempt_occasion(const GameEntry& entry, const Game& game, const store::AttemptInfo& info) {
    const GameType& type = entry.type;
    if (const std::optional<LevelPlace> place = find_level(type.chapters(), info.level))
        return level_whereabouts(type.chapters(), *place);
    if (const std::optional<Date> date = date_of_puzzle(info.level))
        return tr("Puzzle of the day") + " · " + date_text(*date);
    if (info.level != 0) return info.level == kTestedLevel ? tr("Testing your level") : tr("Your levels");
    if (!info.daily.empty()) return entry.daily_title(game.origin().variant) + " · " + info.daily;
    return info.to_beat ? tr("Challenge") : "";
}

std::string attempt_progress(const GameType& type, const Game& game, const store::AttemptInfo& info) {
    if (game.is_untouched()) return tr("Not started");
    if (type.facts.is_tool()) return tr("Draft");
    switch (type.facts.measure) {
        case Measure::Seconds: return duration_text(info.milliseconds);
        case Measure::Points: return tr_count("{} point", "{} points", game.count());
        default:
            return tr_count("{} move", "{} moves",
                            game.count() > 0 ? game.count() : static_cast<int>(game.move_count()));
    }
}

}  // namespace fruitdrop
