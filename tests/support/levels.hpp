// Plays the levels of the Journey through the whole front end.
#pragma once

#include "games/fruitdrop/journey/levels.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

inline const Level& level_of(std::size_t chapter, std::size_t index) {
    return level_at(fruit_chapters(), {chapter, index});
}

inline void solve_level(Driver& driver, const Level& level) {
    driver.screen().change_game(&Session::play_level, level.id);
    for (const std::string_view move : words(level.solution)) driver.play(cell(move));
}

inline std::map<int, store::LevelStars> solved_in(Driver& driver) {
    let_store_finish(driver.profile());
    return driver.profile().store().read(store::solved_levels);
}

}  // namespace fruitdrop::test
