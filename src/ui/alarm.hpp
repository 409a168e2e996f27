// Waiting for an event or a time. On Windows, SDL before 2.30 times a wait by the system's coarse timer, and
// oversleeps by up to a whole frame. Its timer thread is exact to a millisecond, so that ends the wait
// instead.
#pragma once

#include "ui/sdl.hpp"
#include "ui/tween.hpp"

namespace fruitdrop::ui {

/// An alarm sends an event that only ends a wait, unless the alarm is destroyed first.
class Alarm {
public:
    static constexpr Uint32 kEvent = SDL_USEREVENT + 1;

    explicit Alarm(Time delay);
    ~Alarm() { SDL_RemoveTimer(timer_); }
    Alarm(const Alarm&) = delete;
    Alarm& operator=(const Alarm&) = delete;

private:
    SDL_TimerID timer_;
};

/// Sleeps until an event comes or `timeout` has passed, which may be kNever. Returns whether it got an event.
bool wait_for_event(SDL_Event& event, Time timeout);

}  // namespace fruitdrop::ui
