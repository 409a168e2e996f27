// Plays the other games through the whole front end.
#pragma once

#include "engine/game_type_of.hpp"
#include "support/driver.hpp"

namespace fruitdrop::test {

/// Returns the game on screen, which must be played by `Rules`.
template <typename Rules>
GameOf<Rules> game_in(Driver& driver) {
    return dynamic_cast<const GameOf<Rules>&>(driver.session().game());
}

inline void drop_text(Driver& driver, const std::string& text) {
    driver.send({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text.c_str())}});
}

inline void drop_file(Driver& driver, const std::filesystem::path& path) {
    driver.send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.string().c_str())}});
    driver.context().own_picture.wait_until_idle();
    driver.send({.type = SDL_USEREVENT});
}

inline void turn_to(Driver& driver, const std::string& name) {
    ScreenStack& screens = driver.context().screens;
    screens.turn_to(screens.screen_of(driver.context().game_named(name)));
    driver.send({.type = SDL_USEREVENT});
}

/// Stores a made-up result, which is on a dealt board of the default table unless it says otherwise.
inline void store_result(Driver& driver, store::Result result) {
    result.attempt = new_attempt_id();
    if (result.table == store::Table{}) result.table = FruitGame(DealOptions{}).table();
    result.info.own = result.info.own.value_or(false);
    driver.profile().store().write(std::to_string(result.attempt), store::save_result, result);
    let_store_finish(driver.profile());
}

}  // namespace fruitdrop::test
