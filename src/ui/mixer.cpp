#include "ui/mixer.hpp"

#include <utility>

namespace fruitdrop::ui {

Mixer::Mixer(const Sounds& sounds, std::filesystem::path music_folder)
    : sounds_(sounds), music_(std::move(music_folder)) {}

void Mixer::play(const std::string& name, float volume) {
    constexpr float kHushSeconds = 0.05F;
    const std::vector<Take>& takes = sounds_.at(name);
    const std::scoped_lock lock(orders_mutex_);
    // Copies of a sound that start together would only be one sound that is too loud.
    if (std::ranges::find(ordered_voices_, &takes, &Voice::sound) != ordered_voices_.end()) return;
    const Take& take = takes[times_played_[name]++ % takes.size()];
    ordered_voices_.push_back({&takes, take, volume, Fader(kHushSeconds, volume)});
}

void Mixer::hush() {
    const std::scoped_lock lock(orders_mutex_);
    ordered_voices_.clear();
    is_hush_ordered_ = true;
}

void Mixer::follow(const Cue& cue) {
    const std::scoped_lock lock(orders_mutex_);
    ordered_cue_ = cue;
}

void Mixer::fill(std::span<float> out) {
    take_orders();
    for (; !out.empty(); out = out.subspan(SoundBlock{}.size())) {
        SoundBlock block = music_.next(cue_);
        for (Voice& voice : voices_) voice.add_to(block);
        std::ranges::copy(limiter_.pass(block), out.begin());
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.left_to_play.empty(); });
}

void Mixer::take_orders() {
    const std::scoped_lock lock(orders_mutex_);
    if (std::exchange(is_hush_ordered_, false)) {
        for (Voice& voice : voices_) voice.volume = 0;
    }
    voices_.insert(voices_.end(), ordered_voices_.begin(), ordered_voices_.end());
    ordered_voices_.clear();
    cue_ = ordered_cue_;
}

void Mixer::Voice::add_to(SoundBlock& block) {
    const std::size_t frames = std::min(left_to_play.size(), block.size() / kSoundChannels);
    for (std::size_t i = 0; i < frames * kSoundChannels; ++i)
        block[i] += fader.toward(volume) * static_cast<float>(left_to_play[i / kSoundChannels]) / kFullScale;
    left_to_play = left_to_play.subspan(frames);
}

}  // namespace fruitdrop::ui
