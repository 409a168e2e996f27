#include "ui/mixer.hpp"

namespace fruitdrop::ui {
namespace {

constexpr int kSampleRate = 44100;
constexpr int kBufferFrames = 1024;

/// No sound peaks above a quarter of full scale, so four at once cannot clip. A fifth is left out.
constexpr int kVoices = 4;

}  // namespace

Mixer::Mixer(const SoundFiles& files)
    : is_open_(Mix_OpenAudio(kSampleRate, AUDIO_S16SYS, 2, kBufferFrames) == 0) {
    if (!is_open_) return;
    Mix_AllocateChannels(kVoices);
    for (const auto& [name, file] : files) sounds_[name].reset(checked(Mix_LoadWAV_RW(stream_of(file), 1)));
    sounds_["silence"].reset(
        checked(Mix_QuickLoad_RAW(silence_.data(), static_cast<Uint32>(silence_.size()))));
    play("silence", 0);
}

Mixer::~Mixer() {
    sounds_.clear();
    if (is_open_) Mix_CloseAudio();
}

void Mixer::play(const std::string& name, int volume_percent) {
    Mix_Volume(-1, MIX_MAX_VOLUME * volume_percent / 100);
    Mix_PlayChannel(-1, sounds_.at(name).get(), 0);
}

}  // namespace fruitdrop::ui
