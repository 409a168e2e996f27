// Holds the sound device only while a sound may come. Opening it is too slow to leave to the first sound, but
// an open device keeps Windows from sleeping.
#pragma once

#include <optional>

#include "ui/speaker.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {

class Audio {
public:
    /// Turns the sound on. It comes from the folders "sounds" and "music" in `folder`. If one of them is
    /// downloaded later, call this again.
    void start(const std::filesystem::path& folder, Time now);

    /// Notes the player's input, the focus, and devices that come and go.
    void handle(const SDL_Event& event, Time now);
    /// Opens or closes the device, whichever is due.
    void update(bool is_muted, Time now);
    /// Returns when update() is next due if nothing happens.
    [[nodiscard]] Time next_update() const;

    /// Nothing is played without the focus.
    void play(const std::string& name, float volume, Time now);
    /// Sets the music that the next update() plays.
    void set_cue(Cue cue) { cue_ = std::move(cue); }
    [[nodiscard]] const Cue& cue() const { return cue_; }

    [[nodiscard]] bool holds_device() const { return speaker_.has_value(); }
    /// Returns whether the last attempt to open a device failed.
    [[nodiscard]] bool is_missing() const { return is_missing_; }

private:
    static constexpr Time kFirstPause{2000};
    static constexpr Time kLongestPause{60'000};

    void open(Time now);
    void close();
    void stop_driver();
    void try_again_at_once();
    [[nodiscard]] Time rests_at() const;

    Sounds sounds_;
    std::filesystem::path folder_;
    bool has_music_ = false;
    Cue cue_;
    /// The subsystem stays running while the device is missing, so that SDL reports one that is plugged in.
    std::optional<Subsystem> subsystem_;
    std::optional<Speaker> speaker_;
    Time last_used_{0};
    /// A device that is no longer wanted stays open until this time, so that the sound can fade out.
    Time closes_at_ = kNever;
    Time next_attempt_{0};
    /// The pause between attempts doubles with each failure, since a computer may never have sound.
    Time pause_ = kFirstPause;
    bool has_focus_ = true;
    bool is_wanted_ = false;
    bool is_missing_ = false;
};

}  // namespace fruitdrop::ui
