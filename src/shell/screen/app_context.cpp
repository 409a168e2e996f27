#include "shell/screen/app_context.hpp"

#include "shell/screen/game_entry.hpp"

namespace fruitdrop {

void wake_the_loop() {
    // Without a loop SDL has not started its clock, and two threads that both start it can divide by zero.
    if (SDL_WasInit(SDL_INIT_EVENTS) == 0) return;
    SDL_Event news{.type = SDL_USEREVENT};
    SDL_PushEvent(&news);
}

const Theme& AppContext::theme() const {
    const Theme* chosen = assets.themes.find(settings().theme);
    return chosen != nullptr ? *chosen : assets.themes.all().at(0);
}

std::string AppContext::usual_place() const {
    const std::string& chosen = settings().backdrop;
    return chosen == kPlainSky || assets.places.contains(chosen) ? chosen : "meadow";
}

std::string AppContext::place_or_sky(const std::string& own) const {
    return settings().backdrop == kPlainSky ? kPlainSky : own;
}

GameScreen& AppContext::main_screen() {
    return screens.screen_of(games.front());
}

const GameEntry& AppContext::game_named(const std::string& name) const {
    for (const GameEntry& entry : games) {
        if (entry.type.name == name) return entry;
    }
    throw InputError(tr("there is no puzzle called {}", in_quotes(name)));
}

void AppContext::sound(const std::string& name) {
    if (!settings().is_silent()) audio.play(name, static_cast<float>(settings().volume_percent) / 100, now);
}

}  // namespace fruitdrop
