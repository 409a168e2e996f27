// An open sound device, which plays what its mixer makes.
#pragma once

#include "ui/mixer.hpp"
#include "ui/sdl.hpp"

namespace fruitdrop::ui {

class Speaker {
public:
    /// SDL's audio must be running, and `sounds` must outlive the speaker. Opening may fail: ask is_open().
    Speaker(const Sounds& sounds, const std::filesystem::path& music_folder);
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    [[nodiscard]] bool is_open() const { return device_ != 0; }
    Mixer& mixer() { return mixer_; }

private:
    Mixer mixer_;
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace fruitdrop::ui
