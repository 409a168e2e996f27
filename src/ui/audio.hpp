#pragma once

#include <SDL_mixer.h>

#include <array>
#include <map>
#include <optional>
#include <string>

#include "ui/sdl.hpp"

namespace fruitdrop::ui {

/// Silent until open() succeeds.
class Audio {
public:
    Audio() = default;
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Decodes every WAV file and plays silence, so that the first sound costs no more than later ones.
    /// False if there is no sound device.
    bool open(const std::map<std::string, std::string>& files_by_name);

    void play(const std::string& name, int volume_percent);

private:
    using Chunk = Owned<Mix_Chunk, Mix_FreeChunk>;

    std::optional<Subsystem> subsystem_;
    bool is_open_ = false;
    std::map<std::string, Chunk> sounds_;
    std::array<Uint8, 1024> silence_{};
};

}  // namespace fruitdrop::ui
