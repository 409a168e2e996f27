// The game's sounds, and measures of what they sound like.
#pragma once

#include <cmath>
#include <numbers>
#include <span>

#include "base/asset_files.hpp"
#include "ui/sound_block.hpp"
#include "ui/sounds.hpp"

namespace fruitdrop::test {

inline const ui::Sounds& game_sounds() {
    static const ui::Sounds sounds = ui::load_sounds(asset_folder() / "sounds");
    return sounds;
}

inline std::filesystem::path music_folder() {
    return asset_folder() / "music";
}

inline std::vector<float> samples_of(const ui::Take& take) {
    std::vector<float> samples;
    for (const std::int16_t sample : take) samples.push_back(static_cast<float>(sample) / ui::kFullScale);
    return samples;
}

inline float peak_of(std::span<const float> samples) {
    float most = 0;
    for (const float sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

/// Returns the MIDI key that is loudest in the first tenth of a second, found by Goertzel's method.
inline int strongest_key(std::span<const float> mono) {
    std::pair<double, int> strongest;
    for (int key = 60; key < 96; ++key) {
        const double turn =
            2 * std::cos(2 * std::numbers::pi * 440 * std::exp2((key - 69) / 12.0) / ui::kSampleRate);
        double last = 0;
        double before = 0;
        for (const float sample : mono.first(ui::kSampleRate / 10)) {
            const double next = sample + turn * last - before;
            before = last;
            last = next;
        }
        strongest = std::max(strongest, {last * last + before * before - turn * last * before, key});
    }
    return strongest.second;
}

}  // namespace fruitdrop::test
