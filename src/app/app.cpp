#include "app/app.hpp"

#include "app/fruitdrop/play_scene.hpp"
#include "text/translate.hpp"

namespace fruitdrop::app {

std::string window_title(const Game& game) {
    return fmt::format("Fruit Drop — {}", game.outcome().score);
}

App::App(const Assets& assets, ui::Display& display, Player& player)
    : shell_{assets, display, player}, painter_(display.renderer(), assets.font) {
    shell_.show<PlayScene>();
    const auto show_score = [this] { shell_.display.set_title(window_title(shell_.session().game())); };
    shell_.session().listen([show_score](const Change& /*change*/) { show_score(); });
    show_score();
}

void App::open_audio(ui::Time now) {
    shell_.now = now;
    if (shell_.audio.open(shell_.assets.sounds)) return;
    shell_.say(tr("No sound device"));
    next_frame_ = now;
}

ui::Screen App::screen() const {
    return {shell_.display.pixels(), ui::kDarkPalette};
}

void App::handle(const SDL_Event& event, ui::Time now) {
    shell_.now = now;
    const auto input = ui::to_input(event, shell_.display.window_size(), shell_.display.pixels());
    if (input) {
        handle_input(*input);
    } else if (event.type == SDL_WINDOWEVENT) {
        handle_window_event(event.window);
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        painter_.images().clear();
    } else if (event.type == SDL_QUIT) {
        shell_.quitting = true;
    } else {
        return;
    }
    next_frame_ = std::min(next_frame_, now);
}

void App::handle_window_event(const SDL_WindowEvent& event) {
    switch (event.event) {
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN: minimised_ = true; break;
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_SHOWN: minimised_ = false; break;
        default: break;
    }
}

void App::handle_input(const ui::Input& input) {
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) {
        if (pointer->phase != ui::Pointer::Phase::Leave) pointer_ = pointer->at;
    }
    const auto* command = std::get_if<ui::Command>(&input);
    if (command != nullptr && handle_anywhere(command->action)) return;

    const ui::Screen now_showing = screen();
    Scene& scene = shell_.scenes.top();
    scene.arrange(now_showing);
    scene.handle(input, now_showing);
    shell_.scenes.destroy_closed();
}

bool App::handle_anywhere(ui::Action action) {
    switch (action) {
        case ui::Action::Mute:
            shell_.settings().muted = !shell_.settings().muted;
            shell_.say(shell_.settings().muted ? tr("Sound off") : tr("Sound on"));
            return true;
        case ui::Action::FullScreen:
            shell_.display.set_full_screen(!shell_.display.is_full_screen());
            return true;
        case ui::Action::Quit: shell_.quitting = true; return true;
        default: return false;
    }
}

void App::draw(ui::Time now) {
    shell_.now = now;
    const ui::Screen now_showing = screen();
    const ui::Rect area = now_showing.area();
    if (!shell_.settings().reduced_motion)
        sky_.drift(pointer_.value_or(area.centre()), area, shell_.scenes.depth(), now);

    Scene& scene = shell_.scenes.top();
    scene.arrange(now_showing);
    painter_.begin_frame({area.w, area.h});
    sky_.draw(painter_, now_showing, now);
    scene.draw(painter_, now_showing);
    shell_.messages.draw(painter_, now_showing, scene.message_area(), now);
    next_frame_ = std::min({scene.next_change(), sky_.next_change(now), shell_.messages.next_change(now)});
}

}  // namespace fruitdrop::app
