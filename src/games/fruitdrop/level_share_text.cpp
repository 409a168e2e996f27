#include "games/fruitdrop/level_share_text.hpp"

#include "engine/own_levels.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/generator/daily_puzzle.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/search/goal_state.hpp"

namespace fruitdrop {
namespace {

std::string stars_text(const FruitGame& game, const LevelInfo& level, const store::AttemptInfo& info) {
    std::string stars;
    for (const Goal& goal : level.goals) stars += game.progress_to(goal).is_met() ? "★" : "☆";
    return info.assisted ? stars + ", " + tr("assisted") : stars;
}

/// Gives each move a mark for the number of goals that it met, and so tells no group.
std::string moves_in_emoji(const FruitGame& game, const store::AttemptInfo& info) {
    constexpr std::array kMarks{"🟩", "⭐", "🌟", "🌟"};
    const FruitGame fresh = game.restarted();
    GoalState state(fresh, game.goals());
    std::string line;
    for (const Cell move : game.moves()) {
        const int met = state.goals_met();
        state.play(move);
        line += kMarks.at(static_cast<std::size_t>(state.goals_met() - met));
    }
    if (info.assisted) return line + " 💡";
    return state.goals_met() == kMostStars && !info.used_undo ? line + " 👑" : line;
}

}  // namespace

std::string level_share_text(const FruitGame& game, const store::AttemptInfo& info) {
    const std::optional<LevelPlace> place = find_level(fruit_chapters(), info.level);
    const std::optional<Date> date = date_of_puzzle(info.level);
    const LevelInfo& level = place ? fruit_level(info.level) : game.level_info();
    const bool is_over = open_goals(game, level.goals).empty();

    std::string text = "Fruit Drop";
    if (place) text += " · " + level_whereabouts(fruit_chapters(), *place);
    if (date) text = tr("Fruit Drop puzzle {}", date_text(*date));
    if (!level.name.empty()) text += " · " + (place || date ? translated(level.name) : level.name);
    if (is_over) text += " " + stars_text(game, level, info);
    if (is_over && date) text += fmt::format("\n{} {}", weekday_of(*date).emoji, moves_in_emoji(game, info));
    return text + "\n" + write_level_code(game, level);
}

}  // namespace fruitdrop
