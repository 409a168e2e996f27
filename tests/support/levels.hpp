// Plays the levels of the Journey through the whole front end.
#pragma once

#include "games/fruitdrop/journey/levels.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

inline const Level& level_of(std::size_t chapter, std::size_t index) {
    return fruit_level(level_id_at(fruit_chapters(), {chapter, index}));
}

inline auto levels_of(const Chapter& chapter) {
    std::vector<std::reference_wrapper<const Level>> levels;
    levels.reserve(chapter.level_ids.size());
    for (const int id : chapter.level_ids) levels.emplace_back(fruit_level(id));
    return levels;
}

inline void solve_level(Driver& driver, const Level& level) {
    driver.screen().change_game(&Session::play_level, level.id);
    for (const Cell move : level.solution) driver.play(move);
}

/// Returns where the map has the level's stop, if that is in sight.
inline std::optional<ui::Rect> stop_of(Driver& driver, const Level& level) {
    const std::vector<ui::Control>& controls = driver.controls();
    const auto stop = std::ranges::find(controls, fmt::format("level-{}", level.id), &ui::Control::id);
    return stop == controls.end() ? std::nullopt : std::optional(stop->rect);
}

inline std::map<int, store::LevelStars> solved_in(Driver& driver) {
    let_store_finish(driver.profile());
    return driver.profile().store().read(store::solved_levels);
}

}  // namespace fruitdrop::test
