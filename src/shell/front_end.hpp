// What the loop needs from the system that it runs on. The desktop is one front end, and the browser another.
#pragma once

#include "shell/app.hpp"
#include "ui/window.hpp"

namespace fruitdrop {

inline ui::Time clock_now() {
    return ui::Time(SDL_GetTicks64());
}

class FrontEnd {
public:
    FrontEnd() = default;
    virtual ~FrontEnd() = default;
    FrontEnd(const FrontEnd&) = delete;
    FrontEnd& operator=(const FrontEnd&) = delete;

    /// The window stays open until the next call, or until the front end is destroyed.
    virtual ui::Window& open_window(const Settings& settings) = 0;
    /// Draws a frame, and puts it on the screen.
    virtual void show_frame(App& app) = 0;
    /// Sleeps until something happens or `deadline` passes, and then handles all that is waiting.
    virtual void handle_events_until(ui::Time deadline, App& app) = 0;
};

}  // namespace fruitdrop
