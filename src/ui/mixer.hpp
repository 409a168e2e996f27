// An open sound device, with the sounds ready to play on it.
#pragma once

#include <SDL_mixer.h>

#include <array>
#include <map>
#include <string>

#include "ui/sdl.hpp"

namespace fruitdrop::ui {

/// Maps each sound's name to the bytes of its WAV file.
using SoundFiles = std::map<std::string, std::string>;

class Mixer {
public:
    /// Decodes every file and plays silence, so that the first sound costs no more than later ones. SDL's
    /// audio must be running. Opening may fail: ask is_open().
    explicit Mixer(const SoundFiles& files);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    [[nodiscard]] bool is_open() const { return is_open_; }
    void play(const std::string& name, int volume_percent);

private:
    using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

    bool is_open_;
    std::map<std::string, Chunk> sounds_;
    std::array<Uint8, 1024> silence_{};
};

}  // namespace fruitdrop::ui
