// The unit in which sound is mixed, and a gain that changes without a click.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace fruitdrop::ui {

/// Every sound file has this rate, as most devices do.
inline constexpr int kSampleRate = 48000;
inline constexpr int kSoundChannels = 2;
inline constexpr float kFullScale = 32768;

/// Holds a little over a millisecond of sound, with left and right samples in turn.
using SoundBlock = std::array<float, std::size_t{64} * kSoundChannels>;

class Fader {
public:
    /// The gain takes `seconds` to move by 1.
    explicit Fader(float seconds, float gain = 0)
        : step_(1 / (seconds * kSampleRate * kSoundChannels)), gain_(gain) {}

    /// Moves toward `target` for the time of one sample, and returns the gain.
    float toward(float target) { return gain_ = std::clamp(target, gain_ - step_, gain_ + step_); }
    [[nodiscard]] bool is_silent() const { return gain_ == 0; }

private:
    float step_;
    float gain_;
};

}  // namespace fruitdrop::ui
