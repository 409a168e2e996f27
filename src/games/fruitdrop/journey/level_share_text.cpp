#include "games/fruitdrop/journey/level_share_text.hpp"

#include "base/translate.hpp"
#include "games/fruitdrop/journey/levels.hpp"

namespace fruitdrop {

std::string level_share_text(const FruitGame& game, LevelPlace place, const store::AttemptInfo& info) {
    const Level& level = fruit_level(info.level);
    std::string stars;
    for (const Goal& goal : level.goals) stars += game.progress_to(goal).is_met() ? "★" : "☆";
    if (info.assisted) stars += ", " + tr("assisted");
    FruitGame board = game.restarted();
    board.set_level_info({.goals = {level.goals.back()}});
    return fmt::format("# Fruit Drop · {}\n# {} {}\n{}", level_whereabouts(fruit_chapters(), place),
                       translated(level.name), stars, board.text());
}

}  // namespace fruitdrop
