#include "ui/alarm.hpp"

#include <optional>

namespace fruitdrop::ui {
namespace {

Uint32 SDLCALL ring_alarm(Uint32 /*delay*/, void* /*unused*/) {
    SDL_Event event{.type = Alarm::kEvent};
    SDL_PushEvent(&event);
    return 0;
}

}  // namespace

Alarm::Alarm(Time delay) : timer_(SDL_AddTimer(static_cast<Uint32>(delay.count()), ring_alarm, nullptr)) {}

bool wait_for_event(SDL_Event& event, Time timeout) {
    if (timeout == kNever) return SDL_WaitEvent(&event) != 0;
    if (timeout <= Time(0)) return SDL_PollEvent(&event) != 0;
    std::optional<Alarm> alarm;
    if (std::string_view(SDL_GetPlatform()) == "Windows") alarm.emplace(timeout);
    return SDL_WaitEventTimeout(&event, static_cast<int>(timeout.count())) != 0;
}

}  // namespace fruitdrop::ui
