#include "shell/app.hpp"

#include "base/translate.hpp"
#include "games/fruitdrop/view/fruit_view.hpp"
#include "shell/pages/sharing.hpp"

namespace fruitdrop::app {

App::App(const Assets& assets, ui::Display& display, Player& player, ui::Time now)
    : shell_{.assets = assets, .display = display, .player = player, .now = now},
      painter_(display.renderer(), assets.font) {
    shell_.scenes.begin_with(std::make_unique<PlayScene>(shell_));
    shell_.session().listen([this](const Change& /*change*/) {
        show_title();
        consult_coach();
    });
    for (const std::string& problem : assets.themes.problems()) shell_.warn(problem);
    apply_settings();
}

void App::open_audio(ui::Time now) {
    advance_to(now);
    if (shell_.audio.open(shell_.assets.sounds)) return;
    shell_.say(tr("No sound device"));
    next_frame_ = now;
}

void App::start_coach() {
    shell_.coach.start(wake_the_loop);
    consult_coach();
}

void App::consult_coach() {
    if (!shell_.settings().coach || shell_.scenes.is_on_a_puzzle()) return shell_.coach.rest();
    shell_.coach.follow(shell_.session().game());
    if (const std::optional<Par> par = shell_.coach.par()) shell_.player.note_par(par->score);
}

ui::Screen App::screen() const {
    const Settings& settings = shell_.settings();
    return {shell_.display.pixels(), settings.light_background ? ui::kLightPalette : ui::kDarkPalette,
            settings.text_percent / 100.0};
}

bool App::is_watched() const {
    return focused_ && !minimised_ && shell_.scenes.depth() == 0;
}

ui::Time App::next_clock_tick() const {
    constexpr ui::Time kSecond{1000};
    const std::optional<ui::Time> clock = shell_.scenes.game().running_clock();
    return clock && is_watched() ? shell_.now + kSecond - *clock % kSecond : ui::kNever;
}

void App::advance_to(ui::Time now) {
    if (is_watched() && now > shell_.now) shell_.scenes.game().add_time(now - shell_.now);
    shell_.now = now;
}

void App::show_title() {
    const std::string title = shell_.scenes.game().window_title();
    if (std::exchange(title_, title) != title) shell_.display.set_title(title);
}

void App::apply_settings() {
    const bool wanted = shell_.settings().full_screen;
    if (std::exchange(full_screen_, wanted) != wanted) shell_.display.set_full_screen(wanted);
    show_title();
    consult_coach();
    shell_.player.save_settings();
}

void App::poll_gamepads(ui::Time now) {
    const std::optional<ui::Command> repeat = gamepads_.update(now);
    if (!repeat) return;
    advance_to(now);
    handle_input(*repeat);
    apply_settings();
    next_frame_ = now;
}

void App::handle(const SDL_Event& event, ui::Time now) {
    advance_to(now);
    std::optional<ui::Input> input =
        ui::to_input(event, shell_.display.window_size(), shell_.display.pixels());
    if (!input) input = gamepads_.handle(event, now);
    if (!input) input = drops_.handle(event);
    if (input) {
        handle_input(*input);
    } else if (event.type == SDL_WINDOWEVENT) {
        handle_window_event(event.window);
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        painter_.images().clear();
    } else if (event.type == SDL_QUIT) {
        shell_.quitting = true;
    } else if (event.type != SDL_USEREVENT) {
        return;
    }
    apply_settings();
    next_frame_ = std::min(next_frame_, now);
}

void App::handle_window_event(const SDL_WindowEvent& event) {
    switch (event.event) {
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN: minimised_ = true; break;
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_SHOWN: minimised_ = false; break;
        case SDL_WINDOWEVENT_FOCUS_GAINED: focused_ = true; break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
            focused_ = false;
            gamepads_.let_go();
            break;
        case SDL_WINDOWEVENT_SIZE_CHANGED:
            if (shell_.display.is_full_screen() || shell_.display.is_maximised()) break;
            shell_.settings().window_width = shell_.display.window_size().w;
            shell_.settings().window_height = shell_.display.window_size().h;
            break;
        default: break;
    }
    if (minimised_ || !focused_) shell_.scenes.game().pause();
}

void App::handle_input(const ui::Input& input) {
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    if (pointer != nullptr && pointer->phase != ui::Pointer::Phase::Leave) pointer_ = pointer->at;

    const auto* command = std::get_if<ui::Command>(&input);
    if (const auto* dropped = std::get_if<ui::Dropped>(&input)) {
        open_dropped(shell_, *dropped);
    } else if (command == nullptr || !handle_anywhere(command->action)) {
        const ui::Screen now_showing = screen();
        Scene& scene = shell_.scenes.top();
        scene.arrange(now_showing);
        scene.handle(input, now_showing);
    }
    shell_.scenes.destroy_closed();
}

bool App::handle_anywhere(ui::Action action) {
    Settings& settings = shell_.settings();
    switch (action) {
        case ui::Action::Mute:
            settings.muted = !settings.muted;
            shell_.say(settings.muted ? tr("Sound off") : tr("Sound on"));
            return true;
        case ui::Action::FullScreen: settings.full_screen = !settings.full_screen; return true;
        case ui::Action::Paste: paste_game(shell_); return true;
        case ui::Action::Quit: shell_.quitting = true; return true;
        default: return false;
    }
}

void App::draw(ui::Time now) {
    advance_to(now);
    for (std::string& notice : shell_.player.take_notices()) shell_.warn(std::move(notice));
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
    next_frame_ = std::min(
        {scene.next_change(), sky_.next_change(now), shell_.messages.next_change(now), next_clock_tick()});
}

}  // namespace fruitdrop::app
