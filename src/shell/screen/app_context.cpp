#include "shell/screen/app_context.hpp"

#include "shell/screen/game_entry.hpp"

namespace fruitdrop {

void wake_the_loop() {
    SDL_Event news{.type = SDL_USEREVENT};
    SDL_PushEvent(&news);
}

const Theme& AppContext::theme() const {
    const Theme* chosen = assets.themes.find(settings().theme);
    return chosen != nullptr ? *chosen : assets.themes.all().at(0);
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
    if (!settings().is_silent()) audio.play(name, settings().volume_percent, now);
}

}  // namespace fruitdrop
