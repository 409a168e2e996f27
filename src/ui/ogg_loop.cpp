#include "ui/ogg_loop.hpp"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <span>

#include "base/errors.hpp"
#include "base/files.hpp"

namespace fruitdrop::ui {
namespace {

std::string read_if_there(const std::filesystem::path& file) try {
    return read_file(file);
} catch (const InputError&) {
    return {};
}

/// Fills as much of `room` as the file has left, and returns the rest. Mono is given to both sides.
std::span<short> decode_into(std::span<short> room, stb_vorbis* decoder) {
    const int frames = stb_vorbis_get_samples_short_interleaved(decoder, kSoundChannels, room.data(),
                                                                static_cast<int>(room.size()));
    return room.subspan(static_cast<std::size_t>(frames) * kSoundChannels);
}

}  // namespace

OggLoop::OggLoop(const std::filesystem::path& file)
    : bytes_(read_if_there(file)),
      decoder_(stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes_.data()),
                                      static_cast<int>(bytes_.size()), nullptr, nullptr)) {}

OggLoop::~OggLoop() {
    stb_vorbis_close(decoder_);
}

SoundBlock OggLoop::next() {
    if (decoder_ == nullptr) return {};
    std::array<short, SoundBlock{}.size()> samples{};
    if (const std::span<short> rest = decode_into(samples, decoder_); !rest.empty()) {
        stb_vorbis_seek_start(decoder_);
        decode_into(rest, decoder_);
    }
    SoundBlock block;
    std::ranges::transform(samples, block.begin(),
                           [](short sample) { return static_cast<float>(sample) / kFullScale; });
    return block;
}

std::size_t OggLoop::length() const {
    return decoder_ != nullptr ? stb_vorbis_stream_length_in_samples(decoder_) : 0;
}

}  // namespace fruitdrop::ui
