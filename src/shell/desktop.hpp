// The front end for a window on Linux or Windows.
#pragma once

#include "shell/front_end.hpp"
#include "ui/alarm.hpp"

namespace fruitdrop {

class Desktop final : public FrontEnd {
public:
    explicit Desktop(ui::RendererChoice renderer) : renderer_(renderer) {}

    ui::Window& open_window(const Settings& settings) override {
        return window_.emplace("Fruit Drop", ui::Extent{settings.window_width, settings.window_height},
                               renderer_, settings.maximised);
    }

    void show_frame(App& app) override {
        app.draw(clock_now());
        window_->present();
    }

    void handle_events_until(ui::Time deadline, App& app) override {
        const ui::Time timeout = deadline == ui::kNever ? ui::kNever : deadline - clock_now();
        SDL_Event event;
        for (bool got = ui::wait_for_event(event, timeout); got; got = SDL_PollEvent(&event) != 0)
            app.handle(event, clock_now());
    }

private:
    /// The display is opened at once, so that nothing is stored if there is none.
    ui::Video video_;
    ui::RendererChoice renderer_;
    std::optional<ui::Window> window_;
};

}  // namespace fruitdrop
