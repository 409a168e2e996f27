#include "shell/app.hpp"

#include "base/asset_files.hpp"
#include "base/language.hpp"
#include "engine/help.hpp"
#include "shell/pages/navigation.hpp"
#include "shell/pages/opening.hpp"
#include "shell/pages/unsaved.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"
#include "shell/soundtrack.hpp"
#include "store/game_queries.hpp"

namespace fruitdrop {

namespace {

/// The window opens on the main game, unless the player left another in the middle of play.
const GameEntry& first_shown(const Start& start, Profile& profile) {
    for (const GameEntry& entry : start.games.subspan(1)) {
        if (start.game || entry.type.name != profile.settings().last_game) continue;
        const std::vector<store::SavedGame> latest =
            profile.store().read(store::load_games, entry.type.name, 1);
        if (!latest.empty() && latest.front().is_in_progress()) return entry;
    }
    return start.games.front();
}

/// A player who has never made a move starts in the Journey.
bool is_newcomer(const GameScreen& screen) {
    const Session& session = screen.session();
    return !screen.context().settings().has_played && !session.type().chapters().empty() &&
           session.game().is_untouched() && !session.has_earlier_game() && !session.is_level();
}

/// Remembers the size that the player gave the window, but not a size that fills the screen.
void remember_placement(const ui::Display& display, const SDL_WindowEvent& event, Settings& settings) {
    if (settings.full_screen || display.is_full_screen()) return;
    settings.maximised = display.is_maximised();
    if (settings.maximised || event.event != SDL_WINDOWEVENT_SIZE_CHANGED) return;
    settings.window_width = display.window_size().w;
    settings.window_height = display.window_size().h;
}

}  // namespace

App::App(const Assets& assets, ui::Display& display, Profile& profile, Start start, ui::Time now)
    : context_{.assets = assets, .display = display, .profile = profile, .games = start.games, .now = now},
      painter_(display.renderer(), assets.font) {
    const GameEntry& entry =
        start.name.empty() ? first_shown(start, profile) : context_.game_named(start.name);
    const bool is_plain_start = start.name.empty() && !start.game;
    // If opening the game would cost a best score, the window opens on the one in progress and asks first.
    const bool asks = start.game && opening_costs_a_best(profile, entry.type, *start.game);
    GameScreen& first =
        context_.screens.screen_of(entry, asks ? nullptr : std::exchange(start.game, nullptr));
    context_.screens.turn_to(first);
    if (asks) open_game(first, std::move(start.game));
    if (is_plain_start && is_newcomer(first))
        first.change_game(&Session::play_level, level_id_at(entry.type.chapters(), {}));
    for (const std::string& problem : assets.themes.problems()) context_.say(problem);
    after_event();
}

App::~App() {
    // A game that runs in real time has ticks that are not yet saved.
    context_.screens.game().view().pause(/*is_covered=*/false);
}

void App::open_audio(ui::Time now) {
    context_.audio.start(asset_folder(), now);
    update_audio(now);
}

void App::update_audio(ui::Time now) {
    context_.audio.set_cue(cue_for(context_));
    context_.audio.update(context_.settings().is_silent(), now);
    const bool was_said = std::exchange(lacks_sound_, context_.audio.is_missing());
    if (was_said || !lacks_sound_) return;
    advance_to(now);
    context_.say(tr("No sound device"));
    next_frame_ = now;
}

void App::start_advisors() {
    context_.advisors_started = true;
    update();
}

ui::Viewport App::viewport() const {
    const Settings& settings = context_.settings();
    return {context_.display.pixels(),
            {.board = settings.light_background ? &ui::kLightPalette : &ui::kDarkPalette,
             .text_scale = settings.text_percent / 100.0,
             .shows_keys = context_.uses_keyboard,
             .density = context_.display.density()}};
}

bool App::is_watched() const {
    return context_.has_focus && !minimised_ && context_.screens.depth() == 0;
}

void App::advance_to(ui::Time now) {
    if (is_watched() && now > context_.now) context_.screens.game().add_time(now - context_.now);
    context_.now = now;
}

void App::poll_gamepads(ui::Time now) {
    if (const std::optional<ui::Command> repeat = gamepads_.update(now)) handle(*repeat, now);
}

void App::handle(const ui::Input& input, ui::Time now) {
    advance_to(now);
    handle_input(input);
    after_event();
}

void App::handle(const SDL_Event& event, ui::Time now) {
    advance_to(now);
    context_.audio.handle(event, now);
    std::optional<ui::Input> input = (is_typing_ ? ui::to_typing_input : ui::to_input)(
        event, context_.display.window_size(), context_.display.pixels());
    context_.uses_keyboard |= input && event.type == SDL_KEYDOWN;
    if (!input) input = gamepads_.handle(event, now);
    if (!input) input = drops_.handle(event);
    if (input) {
        handle_input(*input);
    } else if (event.type == SDL_WINDOWEVENT) {
        painter_.forget_last_frame();
        handle_window_event(event.window);
    } else if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
        painter_.images().clear();
    } else if (event.type == SDL_QUIT) {
        // The request comes from a signal or the end of the desktop session, so nobody is there to ask.
        context_.quitting = true;
    } else if (event.type != SDL_USEREVENT) {
        return;
    }
    context_.needs_layout |= !input;
    after_event();
}

void App::handle_window_event(const SDL_WindowEvent& event) {
    switch (event.event) {
        case SDL_WINDOWEVENT_MINIMIZED:
        case SDL_WINDOWEVENT_HIDDEN: minimised_ = true; break;
        case SDL_WINDOWEVENT_RESTORED:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_SHOWN: minimised_ = false; break;
        case SDL_WINDOWEVENT_CLOSE: ask_to_quit(context_); break;
        case SDL_WINDOWEVENT_FOCUS_GAINED: context_.has_focus = true; break;
        case SDL_WINDOWEVENT_FOCUS_LOST:
            context_.has_focus = false;
            gamepads_.release_all();
            break;
        default: break;
    }
    if (!minimised_) remember_placement(context_.display, event, context_.settings());
    if (minimised_ || !context_.has_focus) context_.screens.game().view().pause(/*is_covered=*/false);
}

void App::handle_input(const ui::Input& input) {
    // A game in real time catches up first, so that the input acts on the game as it stands now.
    update();
    if (context_.quitting) return;
    const auto* command = std::get_if<ui::Command>(&input);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    const int depth = context_.screens.depth();
    const int turns = context_.screens.turns();
    const bool had_cards = context_.screens.game().has_cards_over_board();
    if (const auto* dropped = std::get_if<ui::Dropped>(&input)) {
        open_dropped(context_, *dropped);
    } else if (const auto* activation = std::get_if<ui::Activation>(&input)) {
        activate(*activation);
    } else if (pointer != nullptr) {
        handle_pointer(*pointer);
    } else if (command == nullptr || !handle_anywhere(command->action)) {
        with_front([&](auto& front) { front.handle(input, viewport()); });
    }
    if (const auto request = std::exchange(context_.request, std::nullopt)) run_action(context_, *request);
    const bool has_turned =
        turns != context_.screens.turns() || (had_cards && !context_.screens.game().has_cards_over_board());
    if (pointer != nullptr && has_turned) double_click_.arm(pointer->at, context_.now);
    // Moving the pointer over a game needs no layout. If that plays a move, the move asks for one.
    context_.needs_layout |= pointer == nullptr || pointer->phase != ui::Pointer::Phase::Move || depth > 0;
    context_.screens.destroy_closed();
}

void App::activate(const ui::Activation& activation) {
    // A press may change the list, so it is copied first.
    for (const ui::Control& control : with_front([](auto& front) { return front.controls(); })) {
        if (control.id() == activation.id) return ui::activate(control, activation.step);
    }
}

void App::handle_pointer(const ui::Pointer& pointer) {
    if (pointer.phase != ui::Pointer::Phase::Leave) pointer_ = pointer.at;
    context_.uses_touch = pointer.touch;
    // The second half of a double click must not press what the first half has just brought up.
    double_click_.pointer_moved(pointer.at, viewport().px(ui::kPointerSlack));
    if (pointer.phase == ui::Pointer::Phase::Press && double_click_.blocks(context_.now)) return;
    with_front([&](auto& front) { front.handle(pointer, viewport()); });
}

bool App::handle_anywhere(ui::Action action) {
    Settings& settings = context_.settings();
    switch (action) {
        case ui::Action::Mute:
            settings.muted = !settings.muted;
            context_.say(settings.muted ? tr("Sound off") : tr("Sound on"));
            return true;
        case ui::Action::FullScreen: settings.full_screen = !settings.full_screen; return true;
        case ui::Action::Home: toggle_home(context_); return true;
        case ui::Action::Paste: paste_game(context_); return true;
        case ui::Action::Quit: ask_to_quit(context_); return true;
        default: return false;
    }
}

void App::after_event() {
    const bool wanted = context_.settings().full_screen;
    if (std::exchange(full_screen_, wanted) != wanted) {
        context_.display.set_full_screen(wanted);
        // On X11, SDL forgets during full screen that the window was maximised.
        if (!wanted && context_.settings().maximised) context_.display.maximise();
    }
    const bool takes_text = context_.screens.page() != nullptr && context_.screens.page()->takes_text();
    if (std::exchange(is_typing_, takes_text) != takes_text) context_.display.set_typing(takes_text);
    use_language(context_.settings().language);
    context_.profile.save_settings();
    update();
    next_frame_ = std::min(next_frame_, context_.now);
}

void App::update() {
    for (std::string& notice : context_.profile.take_notices()) context_.say(std::move(notice));
    follow_store(context_);
    poll_own_picture(context_);
    context_.screens.game().update_advisor();
    // A view finds what the mouse is on from its layout, so the layout must be up to date.
    if (context_.screens.page() == nullptr) lay_out();
    with_front([](auto& front) { front.update(); });
    lay_out();

    auto& sounds = context_.sounds_to_come;
    for (; !sounds.empty() && sounds.begin()->first <= context_.now; sounds.erase(sounds.begin()))
        context_.sound(sounds.begin()->second);
    context_.display.set_title("Fruit Drop — " + context_.screens.game().window_caption());
    const ui::Rect area = viewport().area();
    if (!context_.settings().reduced_motion)
        context_.backdrop.sky().drift(pointer_.value_or(area.centre()), area, context_.screens.depth(),
                                      context_.now);
}

void App::lay_out() {
    const ui::Viewport now_showing = viewport();
    const bool resized = std::exchange(laid_out_in_, now_showing.area()) != now_showing.area();
    if (std::exchange(context_.needs_layout, false) || resized)
        with_front([&](auto& front) { front.lay_out(now_showing); });
}

void App::draw(ui::Time now) {
    constexpr ui::Time kWhileWriting{100};
    constexpr ui::Time kBackdropFade{220};
    advance_to(now);
    // The store is asked first, so that a write that ends during the frame still gets a frame of its own.
    const bool is_writing = context_.profile.store().is_writing();
    update();

    const ui::Viewport now_showing = viewport();
    painter_.begin_frame({now_showing.area().w, now_showing.area().h}, now_showing.text_growth());
    next_frame_ = with_front([&](auto& front) {
        context_.backdrop.draw(painter_, now_showing, front.place(), now, context_.paced(kBackdropFade));
        front.draw(painter_, now_showing);
        context_.messages.draw(painter_, now_showing, front.message_areas(), now);
        return front.next_change();
    });
    const bool has_unsaved = context_.profile.store().has_unsaved();
    if (has_unsaved) draw_unsaved_mark(painter_, now_showing);
    painter_.end_frame();
    // Images that another screen drew are freed, since a backdrop or a page of boards is large.
    if (std::exchange(turns_drawn_, context_.screens.turns()) != turns_drawn_)
        painter_.images().drop_unused();
    const auto& sounds = context_.sounds_to_come;
    next_frame_ = std::min(
        {next_frame_, context_.backdrop.next_change(now), context_.messages.next_change(now),
         is_watched() ? context_.screens.game().next_clock_tick() : ui::kNever,
         sounds.empty() ? ui::kNever : sounds.begin()->first, is_writing ? now + kWhileWriting : ui::kNever,
         has_unsaved ? now + store::Writer::kBetweenTries : ui::kNever});
}

}  // namespace fruitdrop
