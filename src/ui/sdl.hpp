// Ownership of SDL's objects, and its failures as exceptions.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string_view>

namespace fruitdrop::ui {

template <auto Destroy>
struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};

template <typename Object, auto Destroy>
using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;
using Renderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

class SdlError : public std::runtime_error {
public:
    SdlError() : std::runtime_error(SDL_GetError()) {}
};

template <typename Object>
Object* checked(Object* object) {
    if (object == nullptr) throw SdlError();
    return object;
}

inline void check(int status) {
    if (status != 0) throw SdlError();
}

/// Opens a stream over `bytes`, which must outlive the stream.
inline SDL_RWops* stream_of(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

/// Keeps one of SDL's subsystems running. Starting one may fail: ask is_running().
class Subsystem {
public:
    explicit Subsystem(Uint32 which) : which_(SDL_InitSubSystem(which) == 0 ? which : 0) {}
    ~Subsystem() { SDL_QuitSubSystem(which_); }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    [[nodiscard]] bool is_running() const { return which_ != 0; }

private:
    Uint32 which_;
};

}  // namespace fruitdrop::ui
