// An Ogg Vorbis file that repeats for ever. It is decoded as it plays, since a decoded minute takes 11 MiB.
#pragma once

#include <filesystem>
#include <string>

#include "ui/sound_block.hpp"

struct stb_vorbis;

namespace fruitdrop::ui {

class OggLoop {
public:
    /// A file that is missing or damaged plays as silence, since the game does not need its music.
    explicit OggLoop(const std::filesystem::path& file);
    ~OggLoop();
    OggLoop(const OggLoop&) = delete;
    OggLoop& operator=(const OggLoop&) = delete;

    SoundBlock next();
    /// Returns how many frames pass before the sound repeats.
    [[nodiscard]] std::size_t length() const;

private:
    std::string bytes_;
    stb_vorbis* decoder_ = nullptr;
};

}  // namespace fruitdrop::ui
