// What every page and view may use.
#pragma once

#include <span>

#include "engine/profile.hpp"
#include "shell/art/assets.hpp"
#include "shell/art/backdrop.hpp"
#include "shell/art/own_picture.hpp"
#include "shell/screen/screen_stack.hpp"
#include "ui/audio.hpp"
#include "ui/display.hpp"
#include "ui/input.hpp"
#include "ui/messages.hpp"

namespace fruitdrop {

/// Wakes the window's loop. Any thread that has a result for the window may call it.
void wake_the_loop();

struct AppContext {
    const Assets& assets;
    ui::Display& display;
    Profile& profile;
    /// The first entry is the main game.
    std::span<const GameEntry> games;
    ui::Audio audio{};
    ui::Messages messages{};
    Backdrop backdrop{assets, wake_the_loop};
    /// Holds a small painting, such as the one on a card of Home.
    PlacePicture place_picture{assets, wake_the_loop};
    OwnPicture own_picture{profile.folder(), wake_the_loop};
    ScreenStack screens{*this};
    /// The time of the event or frame that is being handled.
    ui::Time now{0};
    /// Advisors wait until the first frame is on the screen.
    bool advisors_started = false;
    bool needs_layout = true;
    bool has_focus = true;
    /// Whether the keyboard has been used, after which the controls show their keys.
    bool uses_keyboard = false;
    /// Whether the pointer was last a finger, whose owner may have no keys.
    bool uses_touch = false;
    bool quitting = false;
    /// A value means that the window is closing in order to reopen. It is the backup to restore, or an empty
    /// path if another program has already restored the data.
    std::optional<std::filesystem::path> backup_to_restore{};
    /// An action that a screen leaves to run_action(), which App calls once the screen has returned.
    std::optional<ui::Action> request{};
    /// Maps times to the sounds that an animation will play then.
    std::multimap<ui::Time, std::string> sounds_to_come{};

    [[nodiscard]] Settings& settings() const { return profile.settings(); }
    [[nodiscard]] const Theme& theme() const;
    /// Returns the place that the player has chosen for screens that have none of their own.
    [[nodiscard]] std::string usual_place() const;
    /// Returns a screen's own place, unless the player has chosen the plain sky for every screen.
    [[nodiscard]] std::string place_or_sky(const std::string& own) const;
    GameScreen& main_screen();
    /// Throws an InputError if there is no such game.
    [[nodiscard]] const GameEntry& game_named(const std::string& name) const;

    /// Scales an animation's usual `length` by the player's settings.
    [[nodiscard]] ui::Time paced(ui::Time length) const {
        return settings().reduced_motion ? ui::Time(0) : length * 100 / settings().speed_percent;
    }

    void say(std::string text) { messages.add(std::move(text), now, paced(ui::Time(200))); }
    void sound(const std::string& name);

    template <typename NewPage, typename... Values>
    void show(Values&&... values) {
        screens.push(std::make_unique<NewPage>(*this, std::forward<Values>(values)...));
    }
};

}  // namespace fruitdrop
