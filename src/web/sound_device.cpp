// In a browser, SDL 2.26 fills the sound device from the page's thread and takes no lock to do so. Opening or
// closing the device from any other thread would race with that, so cmake/Web.cmake sends both calls here.
#include <future>

#include "ui/sdl.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses these names.
extern "C" {
decltype(SDL_OpenAudioDevice) __real_SDL_OpenAudioDevice, __wrap_SDL_OpenAudioDevice;
decltype(SDL_CloseAudioDevice) __real_SDL_CloseAudioDevice, __wrap_SDL_CloseAudioDevice;

/// The page defines this in imports.js. It calls game_run_errand() from its own thread, between two events.
void page_take_errand(void* errand);
}

namespace {

using Errand = std::packaged_task<void()>;

void run_on_pages_thread(Errand errand) {
    std::future<void> done = errand.get_future();
    page_take_errand(new Errand(std::move(errand)));
    done.get();
}

}  // namespace

extern "C" void game_run_errand(void* errand) {
    (*std::unique_ptr<Errand>(static_cast<Errand*>(errand)))();
}

SDL_AudioDeviceID __wrap_SDL_OpenAudioDevice(const char* name, int is_capture, const SDL_AudioSpec* wanted,
                                             SDL_AudioSpec* given, int allowed_changes) {
    SDL_AudioDeviceID device = 0;
    run_on_pages_thread(Errand(
        [&] { device = __real_SDL_OpenAudioDevice(name, is_capture, wanted, given, allowed_changes); }));
    return device;
}

void __wrap_SDL_CloseAudioDevice(SDL_AudioDeviceID device) {
    run_on_pages_thread(Errand([&] { __real_SDL_CloseAudioDevice(device); }));
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
