// Turns the sound down for as long as it would clip, and otherwise leaves it as it is.
#pragma once

#include "ui/sound_block.hpp"

namespace fruitdrop::ui {

class Limiter {
public:
    /// The room above this is for the overshoot of a system that changes the sample rate.
    static constexpr float kCeiling = 0.9F;

    /// Returns the block before `next`. Looking one block ahead lets the gain glide down before a peak.
    SoundBlock pass(const SoundBlock& next);

private:
    SoundBlock held_{};
    float gain_ = 1;
};

}  // namespace fruitdrop::ui
