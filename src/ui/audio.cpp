#include "ui/audio.hpp"

namespace fruitdrop::ui {
namespace {

constexpr int kSampleRate = 44100;
constexpr int kBufferFrames = 1024;

/// No sound peaks above a quarter of full scale, so four at once cannot clip. A fifth is left out.
constexpr int kVoices = 4;

}  // namespace

Audio::~Audio() {
    sounds_.clear();
    if (is_open_) Mix_CloseAudio();
}

bool Audio::open(const std::map<std::string, std::string>& files_by_name) {
    is_open_ = subsystem_.emplace(SDL_INIT_AUDIO).is_running() &&
               Mix_OpenAudio(kSampleRate, AUDIO_S16SYS, 2, kBufferFrames) == 0;
    if (!is_open_) return false;

    Mix_AllocateChannels(kVoices);
    for (const auto& [name, file] : files_by_name)
        sounds_[name].reset(checked(Mix_LoadWAV_RW(stream_of(file), 1)));
    sounds_["silence"].reset(
        checked(Mix_QuickLoad_RAW(silence_.data(), static_cast<Uint32>(silence_.size()))));
    play("silence", 0);
    return true;
}

void Audio::play(const std::string& name, int volume_percent) {
    if (!is_open_) return;
    Mix_Volume(-1, MIX_MAX_VOLUME * volume_percent / 100);
    Mix_PlayChannel(-1, sounds_.at(name).get(), 0);
}

}  // namespace fruitdrop::ui
