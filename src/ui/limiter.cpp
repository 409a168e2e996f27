#include "ui/limiter.hpp"

#include <cmath>
#include <utility>

namespace fruitdrop::ui {
namespace {

float most_gain_for(const SoundBlock& block) {
    float peak = Limiter::kCeiling;
    for (const float sample : block) peak = std::max(peak, std::abs(sample));
    return Limiter::kCeiling / peak;
}

}  // namespace

SoundBlock Limiter::pass(const SoundBlock& next) {
    // A faster recovery would follow the waves of a low note, and distort it.
    constexpr float kRecoveryPerBlock = 0.002F;
    SoundBlock block = std::exchange(held_, next);
    const float target = std::min({gain_ + kRecoveryPerBlock, most_gain_for(block), most_gain_for(next)});
    const float step = (target - gain_) / static_cast<float>(block.size());
    for (std::size_t i = 0; i < block.size(); ++i) block[i] *= gain_ + step * static_cast<float>(i);
    gain_ = target;
    return block;
}

}  // namespace fruitdrop::ui
