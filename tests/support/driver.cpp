#include "support/driver.hpp"

#include <algorithm>
#include <set>

#include "shell/screen/page.hpp"
#include "shell/screen/question_page.hpp"
#include "support/catch.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::test {

namespace {

/// A painting arrives from another thread at no fixed frame, so a test has the plain sky unless it asks for
/// more.
Profile& having_played(Profile& profile) {
    profile.settings().has_played = true;
    if (profile.settings().backdrop.empty()) profile.settings().backdrop = kPlainSky;
    return profile;
}

}  // namespace

const Assets& assets() {
    static const Assets loaded = load_assets();
    return loaded;
}

Driver::Driver(FruitGame game, ui::Extent window, double pixels_per_unit)
    : Driver(std::move(game), std::make_unique<ui::Offscreen>(window, pixels_per_unit)) {}

Driver::Driver(const std::filesystem::path& folder, std::optional<FruitGame> game)
    : Driver(std::move(game), std::make_unique<ui::Offscreen>(ui::kSmallestWindow), folder) {}

Driver::Driver(std::optional<FruitGame> game, std::unique_ptr<ui::Display> display,
               std::optional<std::filesystem::path> folder, std::span<const GameEntry> games)
    : display_(std::move(display)),
      profile_(std::move(folder), [this] { return today_; }),
      app_(assets(), *display_, having_played(profile_), {.games = games, .game = as_game(std::move(game))}) {
    // A real window starts SDL's clock. Without one, two advisors that wake the loop would race to start it.
    SDL_GetTicks64();
}

Driver::Driver(const std::filesystem::path& folder, Newcomer /*tag*/)
    : display_(std::make_unique<ui::Offscreen>(ui::kSmallestWindow)),
      profile_(folder, [this] { return today_; }),
      app_(assets(), *display_, profile_, {.games = cli::all_games()}) {}

void Driver::window_event(SDL_WindowEventID what) {
    send({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
}

void Driver::key(SDL_Keycode key, int modifiers, bool repeated) {
    send({.key = {.type = SDL_KEYDOWN,
                  .repeat = static_cast<Uint8>(repeated),
                  .keysym = {.sym = key, .mod = static_cast<Uint16>(modifiers)}}});
}

void Driver::keys(std::initializer_list<SDL_Keycode> list) {
    for (const SDL_Keycode each : list) key(each, KMOD_NUM);
}

void Driver::take_help(SDL_Keycode help) {
    key(help);
    if (dynamic_cast<QuestionPage*>(context().screens.page()) != nullptr) key(help);
}

void Driver::point(ui::Point at) {
    send({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void Driver::click(ui::Point at, Uint32 mouse) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        send({.button = {.type = type, .which = mouse, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
    }
}

ui::Point Driver::place_of(const std::string& text) {
    const std::vector<DrawnText> drawn = texts();
    const auto found = std::ranges::find(drawn, text, &DrawnText::text);
    if (found == drawn.end()) throw std::runtime_error("not on the screen: " + text);
    return found->taken.centre();
}

bool Driver::play(Cell cell) {
    const bool played = screen().play(cell_name(cell));
    send({.type = SDL_USEREVENT});
    return played;
}

void Driver::watch(std::chrono::seconds length) {
    for (; length > 0s; --length) {
        wait(1s);
        send({.type = SDL_USEREVENT});
    }
}

void Driver::draw() {
    let_store_finish(profile_);
    app_.draw(now_);
    std::set<std::string> ids;
    for (const ui::Control& control : controls()) {
        if (control.id().empty() || control.label().empty() || !ids.insert(control.id()).second)
            FAIL("A control lacks a label or an id of its own: '" << control.id() << "', '" << control.label()
                                                                  << "'");
    }
}

const std::vector<ui::Control>& Driver::controls() {
    const Page* page = context().screens.page();
    return page != nullptr ? page->controls() : screen().controls();
}

void Driver::press(const std::string& id) {
    draw();
    if (context().screens.page() == nullptr && std::ranges::count(controls(), id, &ui::Control::id) == 0)
        key(SDLK_F10);
    const auto control = std::ranges::find(controls(), id, &ui::Control::id);
    if (control == controls().end()) FAIL("There is no button '" << id << "'");
    const ui::Point at = control->rect.centre();
    // The pointer comes from elsewhere, so that the press is not taken for half of a double click.
    point(ui::Point{});
    point(at);
    click(at);
}

Ending Driver::ending() {
    wait(5s);
    draw();
    if (!screen().panel().ending) FAIL("The game has no ending");
    return *screen().panel().ending;
}

ui::Rect Driver::rect_of(Cell cell) {
    send({.type = SDL_USEREVENT});
    return screen().view().grid().rect_of(cell);
}

ui::Point Driver::centre_of(Cell cell) {
    const ui::Point pixel = rect_of(cell).centre();
    const ui::Extent units = display_->window_size();
    return {pixel.x * units.w / display_->pixels().w, pixel.y * units.h / display_->pixels().h};
}

void Driver::let_coach_think() {
    app_.start_advisors();
    screen().advisor().wait_until_idle();
    send({.type = SDL_USEREVENT});
}

int Driver::settle() {
    constexpr int kMostFrames = 200;
    int frames = 0;
    for (; app_.next_frame() != ui::kNever; ++frames) {
        if (frames == kMostFrames) throw std::runtime_error("the window never falls idle");
        now_ = std::max(now_ + 150ms, app_.next_frame());
        draw();
    }
    return frames;
}

Frame Driver::frame() {
    draw();
    context().backdrop.wait_until_idle();
    context().place_picture.wait_until_idle();
    context().own_picture.wait_until_idle();
    draw();
    const ui::Surface picture = display_->capture();
    return {ui::pixels_of(picture).begin(), ui::pixels_of(picture).end()};
}

std::vector<DrawnText> Driver::texts() {
    std::vector<DrawnText> drawn;
    app_.painter().watch_text([&](const std::string& text, ui::Rect taken, ui::Rect box) {
        drawn.push_back({text, taken, box});
    });
    draw();
    app_.painter().watch_text(nullptr);
    return drawn;
}

bool Driver::shows(const std::string& text) {
    return std::ranges::count(texts(), text, &DrawnText::text) > 0;
}

std::string Driver::last_message() {
    const auto& recent = app_.context().messages.recent();
    return recent.empty() ? "" : recent.front().text;
}

}  // namespace fruitdrop::test
