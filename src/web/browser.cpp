// The front end for a browser. The game runs its usual loop on a thread of its own, in a window that SDL
// keeps in memory. The page in packaging/web shows its frames, and the two send each other messages in JSON.
#include <condition_variable>
#include <nlohmann/json.hpp>

#include "base/asset_files.hpp"
#include "base/language.hpp"
#include "base/platform.hpp"
#include "cli/game_list.hpp"
#include "shell/description.hpp"
#include "shell/run.hpp"

// The page defines these in imports.js. Each waits until the page has done its part.
extern "C" void page_take_message(const char* json);
extern "C" void page_show_rows(const std::uint32_t* pixels, int width, int height, int first_row, int rows);

namespace fruitdrop {
namespace {

using Json = nlohmann::json;

void tell_page(const Json& message) {
    page_take_message(message.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
}

/// Holds the page's messages until the game's thread takes them.
class Inbox {
public:
    void add(std::string message) {
        const std::scoped_lock lock(mutex_);
        messages_.push_back(std::move(message));
        changed_.notify_one();
    }

    std::vector<std::string> take_by(ui::Time deadline) {
        std::unique_lock lock(mutex_);
        const ui::Time wait = std::min<ui::Time>(deadline - clock_now(), std::chrono::hours(1));
        changed_.wait_for(lock, wait, [&] { return !messages_.empty(); });
        return std::exchange(messages_, {});
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::string> messages_;
};

Inbox& inbox() {
    static Inbox only;
    return only;
}

/// What the page last said of itself. The window's units are the canvas's pixels.
struct PageFacts {
    ui::Extent size;
    double density = 1;
    std::string address;
};

class PageWindow final : public ui::Window {
public:
    explicit PageWindow(const PageFacts& page)
        : Window("Fruit Drop", page.size, ui::RendererChoice::Software), page_(page) {
        fit();
    }

    void fit() { SDL_SetWindowSize(sdl_window(), page_.size.w, page_.size.h); }

    /// Sends the page the rows that differ from the last frame's, with red and blue in the order of a canvas.
    void send_frame() {
        present();
        const SDL_Surface& frame = *ui::checked(SDL_GetWindowSurface(sdl_window()));
        const auto width = static_cast<std::size_t>(frame.w);
        if (std::exchange(sent_size_, {frame.w, frame.h}) != sent_size_)
            sent_.assign(width * static_cast<std::size_t>(frame.h), 0);
        int first = frame.h;
        int last = -1;
        for (int y = 0; y < frame.h; ++y) {
            const auto* row = reinterpret_cast<const std::uint32_t*>(static_cast<const char*>(frame.pixels) +
                                                                     std::ptrdiff_t{y} * frame.pitch);
            if (!copy_row(row, &sent_[static_cast<std::size_t>(y) * width], width)) continue;
            first = std::min(first, y);
            last = y;
        }
        if (last >= first) page_show_rows(sent_.data(), frame.w, frame.h, first, last - first + 1);
    }

    [[nodiscard]] double density() const override { return page_.density; }
    /// The page's size is not the game's to remember.
    [[nodiscard]] bool is_full_screen() const override { return true; }
    void set_full_screen(bool full) override { tell_page({{"type", "fullScreen"}, {"on", full}}); }
    void set_typing(bool is_typing) override { is_typing_ = is_typing; }
    [[nodiscard]] bool is_typing() const { return is_typing_; }

    bool copy(const std::string& text) override {
        tell_page({{"type", "copy"}, {"text", text}});
        return true;
    }
    std::optional<std::string> paste() override {
        tell_page({{"type", "paste"}});
        return std::nullopt;
    }
    [[nodiscard]] bool shares_files() const override { return false; }
    void ask_for_file() override { tell_page({{"type", "chooseFile"}}); }
    void hand_over(const std::filesystem::path& file) override {
        tell_page({{"type", "download"}, {"path", file.string()}});
    }
    [[nodiscard]] std::string web_address() const override { return page_.address; }

private:
    /// Returns whether the row has changed.
    static bool copy_row(const std::uint32_t* from, std::uint32_t* to, std::size_t width) {
        std::uint32_t changes = 0;
        for (std::size_t x = 0; x < width; ++x) {
            const std::uint32_t pixel =
                0xff000000U | (from[x] & 0xff00U) | (from[x] >> 16U & 0xffU) | (from[x] & 0xffU) << 16U;
            changes |= std::exchange(to[x], pixel) ^ pixel;
        }
        return changes != 0;
    }

    const PageFacts& page_;
    std::vector<std::uint32_t> sent_;
    ui::Extent sent_size_;
    bool is_typing_ = false;
};

Json json_of(ui::Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

Json json_of(const Description& screen) {
    Json controls = Json::array();
    for (const Description::Control& control : screen.controls)
        controls.push_back({{"id", control.id},
                            {"label", control.label},
                            {"value", control.value},
                            {"hasSteps", control.has_steps},
                            {"enabled", control.enabled},
                            {"isChosen", control.is_chosen},
                            {"place", json_of(control.place)}});
    return {{"type", "screen"},
            {"title", screen.title},
            {"lines", screen.lines},
            {"controls", controls},
            {"board", screen.board ? json_of(*screen.board) : Json()},
            {"cursor", screen.cursor},
            {"move", screen.move},
            {"note", screen.note},
            {"message", screen.message},
            {"language", language_in_use()}};
}

SDL_Event pointer_event(const Json& message) {
    const Uint32 mouse = message.at("touch") ? SDL_TOUCH_MOUSEID : 0;
    const int x = message.at("x");
    const int y = message.at("y");
    if (message.at("phase") == "move")
        return {.motion = {.type = SDL_MOUSEMOTION, .which = mouse, .x = x, .y = y}};
    const Uint32 type = message.at("phase") == "down" ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    const Uint8 button = message.at("other") ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    return {.button = {.type = type, .which = mouse, .button = button, .x = x, .y = y}};
}

SDL_Event key_event(const Json& message) {
    const int held =
        KMOD_NUM | (message.at("ctrl") ? KMOD_LCTRL : 0) | (message.at("shift") ? KMOD_LSHIFT : 0);
    const SDL_Keycode key = SDL_GetKeyFromName(message.at("name").get<std::string>().c_str());
    return {.key = {.type = SDL_KEYDOWN,
                    .repeat = message.at("repeat").get<bool>() ? Uint8{1} : Uint8{0},
                    .keysym = {.sym = key, .mod = static_cast<Uint16>(held)}}};
}

SDL_Event window_event(SDL_WindowEventID what) {
    return {.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}};
}

/// Returns the event that the desktop would have for the same thing. Any other message only wakes the game.
SDL_Event event_of(const Json& message) {
    const std::string type = message.at("type");
    if (type == "pointer") return pointer_event(message);
    if (type == "key") return key_event(message);
    if (type == "wheel") return {.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}};
    if (type == "leave") return window_event(SDL_WINDOWEVENT_LEAVE);
    if (type == "focus")
        return window_event(message.at("on") ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST);
    return {.type = type == "quit" ? SDL_QUIT : SDL_USEREVENT};
}

class Browser final : public FrontEnd {
public:
    /// The page sends its facts before it starts the game.
    Browser() {
        for (const std::string& text : inbox().take_by(ui::kNever)) read_facts(Json::parse(text));
        SDL_AddEventWatch(wake, nullptr);
    }
    ~Browser() override { SDL_DelEventWatch(wake, nullptr); }

    ui::Window& open_window(const Settings& /*settings*/) override { return window_.emplace(page_); }

    void show_frame(App& app) override {
        // A screen reader has no use for each frame of an animation, but must hear of a move at once.
        constexpr ui::Time kBetweenDescriptions{200};
        const ui::Time now = clock_now();
        const Description screen = draw_and_describe(app, now);
        window_->send_frame();
        if (now < next_description_ && app.next_frame() < next_description_) return;
        next_description_ = now + kBetweenDescriptions;
        tell_page(json_of(screen));
    }

    void handle_events_until(ui::Time deadline, App& app) override {
        for (const std::string& text : inbox().take_by(deadline)) handle(Json::parse(text), app);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) app.handle(event, clock_now());
    }

private:
    /// SDL calls this just before it queues an event, so the message itself has to stand for a thread's news.
    static int wake(void* /*unused*/, SDL_Event* event) {
        if (event->type == SDL_USEREVENT) inbox().add(R"({"type": "wake"})");
        return 0;
    }

    void read_facts(const Json& message) {
        page_ = {{message.at("width"), message.at("height")}, message.at("density"), message.at("address")};
    }

    void handle(const Json& message, App& app) {
        const std::string type = message.at("type");
        const std::string text = message.value("text", "");
        const bool is_text = window_->is_typing() && (type == "text" || type == "key") && !text.empty();
        if (type != "wake" && type != "pointer") next_description_ = {};
        if (type == "facts") {
            read_facts(message);
            window_->fit();
        } else if (is_text) {
            app.handle(ui::Typed{text}, clock_now());
        } else if (type == "text" || type == "file") {
            app.handle(ui::Dropped{text, type == "file"}, clock_now());
        } else if (type == "sound") {
            app.open_audio(clock_now());
        } else if (type == "activate") {
            app.handle(ui::Activation{text, message.at("step")}, clock_now());
        } else {
            app.handle(event_of(message), clock_now());
        }
    }

    ui::Video video_;
    PageFacts page_;
    std::optional<PageWindow> window_;
    ui::Time next_description_{0};
};

}  // namespace
}  // namespace fruitdrop

/// The page calls this from its own thread.
extern "C" void game_take_message(const char* json) {
    fruitdrop::inbox().add(json);
}

int main() try {
    using namespace fruitdrop;
    use_system_language(asset_folder() / "locale");
    // With this driver SDL draws into memory, and leaves the canvas and the input to the page.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    Browser browser;
    run_window({cli::all_games()}, usual_data_folder().value(), browser, {});
    tell_page({{"type", "closed"}, {"text", ""}});
} catch (const std::exception& error) {
    fruitdrop::tell_page({{"type", "closed"}, {"text", error.what()}});
}
