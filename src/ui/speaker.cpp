#include "ui/speaker.hpp"

namespace fruitdrop::ui {
namespace {

/// A fiftieth of a second is a whole number of frames at 44.1 kHz too. SDL drops the odd fraction of a frame
/// from each buffer when it converts the rate, which would buzz.
constexpr Uint16 kBufferFrames = kSampleRate / 50;
static_assert(std::size_t{kBufferFrames} * kSoundChannels % SoundBlock{}.size() == 0);

void SDLCALL fill_from_mixer(void* mixer, Uint8* bytes, int size) {
    static_cast<Mixer*>(mixer)->fill(
        {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
}

}  // namespace

Speaker::Speaker(const Sounds& sounds, const std::filesystem::path& music_folder)
    : mixer_(sounds, music_folder) {
    SDL_AudioSpec format{};
    format.freq = kSampleRate;
    format.format = AUDIO_F32SYS;
    format.channels = kSoundChannels;
    format.samples = kBufferFrames;
    format.callback = fill_from_mixer;
    format.userdata = &mixer_;
    device_ = SDL_OpenAudioDevice(nullptr, /*iscapture=*/0, &format, nullptr, /*allowed_changes=*/0);
    if (is_open()) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (is_open()) SDL_CloseAudioDevice(device_);
}

}  // namespace fruitdrop::ui
