// Holds the sound device only while a sound may come. Opening it is too slow to leave to the first sound, but
// an open device keeps Windows from sleeping.
#pragma once

#include <optional>

#include "ui/mixer.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {

class Audio {
public:
    /// Turns the sound on. `files` must outlive this object.
    void start(const SoundFiles& files, Time now);

    /// Notes the player's input, the focus, and devices that come and go.
    void handle(const SDL_Event& event, Time now);
    /// Opens or closes the device, whichever is due.
    void update(bool is_muted, Time now);
    /// Returns when update() is next due if nothing happens.
    [[nodiscard]] Time next_update() const;

    void play(const std::string& name, int volume_percent, Time now);

    /// Returns whether the last attempt to open a device failed.
    [[nodiscard]] bool is_missing() const { return is_missing_; }

private:
    static constexpr Time kFirstPause{2000};
    static constexpr Time kLongestPause{60'000};

    void open(Time now);
    void stop_driver();
    void try_again_at_once();
    [[nodiscard]] Time closes_at() const;

    const SoundFiles* files_ = nullptr;
    /// The subsystem stays running while the device is missing, so that SDL reports one that is plugged in.
    std::optional<Subsystem> subsystem_;
    std::optional<Mixer> mixer_;
    Time last_used_{0};
    Time next_attempt_{0};
    /// The pause between attempts doubles with each failure, since a computer may never have sound.
    Time pause_ = kFirstPause;
    bool has_focus_ = true;
    bool is_wanted_ = false;
    bool is_missing_ = false;
};

}  // namespace fruitdrop::ui
