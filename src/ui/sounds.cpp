#include "ui/sounds.hpp"

#include <cstring>

#include "base/errors.hpp"
#include "base/files.hpp"
#include "ui/sdl.hpp"
#include "ui/sound_block.hpp"

namespace fruitdrop::ui {
namespace {

Take decode_take(const std::string& file) {
    SDL_AudioSpec format{};
    Uint8* bytes = nullptr;
    Uint32 size = 0;
    if (SDL_LoadWAV_RW(stream_of(file), 1, &format, &bytes, &size) == nullptr)
        throw InputError(SDL_GetError());
    const Owned<Uint8, SDL_FreeWAV> owner(bytes);
    if (format.freq != kSampleRate || format.channels != 1 || format.format != AUDIO_S16SYS || size == 0)
        throw InputError(tr("a sound must be 16-bit mono at 48 kHz"));
    Take take(size / sizeof(Take::value_type));
    std::memcpy(take.data(), bytes, take.size() * sizeof(Take::value_type));
    return take;
}

}  // namespace

Sounds load_sounds(const std::filesystem::path& folder) {
    std::map<std::string, std::filesystem::path> in_order;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        in_order[entry.path().stem().string()] = entry.path();
    Sounds sounds;
    for (const auto& named : in_order) {
        const std::filesystem::path& file = named.second;
        sounds[named.first.substr(0, named.first.find('-'))].push_back(
            with_error_context(file.string(), [&] { return decode_take(read_file(file)); }));
    }
    return sounds;
}

}  // namespace fruitdrop::ui
