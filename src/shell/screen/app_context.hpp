// What every scene may use.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "games/fruitdrop/coach.hpp"
#include "games/fruitdrop/player.hpp"
#include "shell/art/assets.hpp"
#include "shell/screen/screen_stack.hpp"
#include "ui/audio.hpp"
#include "ui/display.hpp"
#include "ui/messages.hpp"

namespace fruitdrop::app {

/// For any thread that has news for a scene.
inline void wake_the_loop() {
    SDL_Event news{.type = SDL_USEREVENT};
    SDL_PushEvent(&news);
}

struct Shell {
    const Assets& assets;
    ui::Display& display;
    Player& player;
    Coach coach{};
    /// For the other puzzles' solvers.
    Worker thinker{};
    ui::Audio audio{};
    ui::Messages messages{};
    SceneStack scenes{};
    /// The time of the event or frame in hand.
    ui::Time now{0};
    bool quitting = false;

    [[nodiscard]] Session& session() const { return player.session(); }
    [[nodiscard]] Settings& settings() const { return player.settings(); }
    [[nodiscard]] const Theme& theme() const {
        const Theme* chosen = assets.themes.find(settings().theme);
        return chosen != nullptr ? *chosen : assets.themes.all().at(0);
    }

    /// How long an animation of the usual `length` lasts for this player.
    [[nodiscard]] ui::Time paced(ui::Time length) const {
        return settings().reduced_motion ? ui::Time(0) : length * 100 / settings().speed_percent;
    }

    void say(std::string text) { messages.add(std::move(text), now, paced(ui::Time(200))); }

    /// For what the player must not miss, such as play that is not being saved.
    void warn(std::string text) { messages.add(std::move(text), now, paced(ui::Time(200)), true); }

    void sound(const std::string& name) {
        if (!settings().muted) audio.play(name, settings().volume_percent);
    }

    /// `act`, after closing any pages, since its result shows on the play screen.
    std::function<void()> on_the_board(std::function<void()> act) {
        return [this, act = std::move(act)] {
            scenes.pop_all();
            act();
        };
    }

    template <typename NewScene, typename... Arguments>
    void show(Arguments&&... arguments) {
        scenes.push(std::make_unique<NewScene>(*this, std::forward<Arguments>(arguments)...));
    }
};

}  // namespace fruitdrop::app
