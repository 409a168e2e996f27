#include "ui/input.hpp"

#include <algorithm>
#include <array>

#include "base/translate.hpp"
#include "ui/sdl.hpp"
#include "ui/top_row.hpp"

namespace fruitdrop::ui {
namespace {

enum class Held { Nothing, Shift, Ctrl, CtrlShift };

struct Binding {
    Action action;
    SDL_Keycode key;
    Held held = Held::Nothing;
};

/// The first binding of an action is the one that controls show.
constexpr std::array kBindings{
    Binding{Action::Left, SDLK_LEFT},
    Binding{Action::Right, SDLK_RIGHT},
    Binding{Action::Up, SDLK_UP},
    Binding{Action::Down, SDLK_DOWN},
    Binding{Action::Accept, SDLK_SPACE},
    Binding{Action::Accept, SDLK_RETURN},
    Binding{Action::Accept, SDLK_KP_ENTER},
    Binding{Action::Back, SDLK_ESCAPE},
    Binding{Action::Home, SDLK_HOME},
    Binding{Action::Menu, SDLK_F10},
    Binding{Action::Menu, SDLK_APPLICATION},
    Binding{Action::NextControl, SDLK_TAB},
    Binding{Action::PreviousControl, SDLK_TAB, Held::Shift},
    Binding{Action::Undo, SDLK_z},
    Binding{Action::Undo, SDLK_z, Held::Ctrl},
    Binding{Action::Redo, SDLK_y},
    Binding{Action::Redo, SDLK_y, Held::Ctrl},
    Binding{Action::Redo, SDLK_z, Held::CtrlShift},
    Binding{Action::Restart, SDLK_r},
    Binding{Action::NewGame, SDLK_n},
    Binding{Action::NewGame, SDLK_n, Held::Ctrl},
    Binding{Action::ChooseGame, SDLK_c},
    Binding{Action::Hint, SDLK_h},
    Binding{Action::Rewind, SDLK_w},
    Binding{Action::Review, SDLK_v},
    Binding{Action::Levels, SDLK_u},
    Binding{Action::Marathon, SDLK_a},
    Binding{Action::Progress, SDLK_i},
    Binding{Action::Games, SDLK_g},
    Binding{Action::FruitDrop, SDLK_f},
    Binding{Action::KeyT, SDLK_t},
    Binding{Action::KeyE, SDLK_e},
    Binding{Action::KeyK, SDLK_k},
    Binding{Action::KeyJ, SDLK_j},
    Binding{Action::Load, SDLK_o, Held::Ctrl},
    Binding{Action::Erase, SDLK_BACKSPACE},
    Binding{Action::Delete, SDLK_DELETE},
    Binding{Action::PreviousGame, SDLK_b},
    Binding{Action::Daily, SDLK_d},
    Binding{Action::Scores, SDLK_s},
    Binding{Action::Pause, SDLK_p},
    Binding{Action::Copy, SDLK_c, Held::Ctrl},
    Binding{Action::Paste, SDLK_v, Held::Ctrl},
    Binding{Action::Save, SDLK_s, Held::Ctrl},
    Binding{Action::Help, SDLK_F1},
    Binding{Action::Settings, SDLK_o},
    Binding{Action::Messages, SDLK_l},
    Binding{Action::Mute, SDLK_m},
    Binding{Action::FullScreen, SDLK_F11},
    Binding{Action::Quit, SDLK_q, Held::Ctrl},
};

bool is_other_script(SDL_Keycode key) {
    constexpr SDL_Keycode kLastLatin = 0x24f;
    return key > kLastLatin && key < SDLK_SCANCODE_MASK;
}

/// On a Cyrillic or Greek layout, a letter key stands for the Latin letter printed beside it.
SDL_Keycode latin_key(const SDL_Keysym& key) {
    const bool is_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    // Greek and Hebrew have punctuation on Q, so the A key is tested too to find the layout's script.
    const bool is_foreign =
        is_other_script(key.sym) || is_other_script(SDL_GetKeyFromScancode(SDL_SCANCODE_A));
    return is_letter_key && is_foreign ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

/// SDL gives the keypad's digits whether or not Num Lock is on.
SDL_Keycode without_num_lock(SDL_Keycode key) {
    switch (key) {
        case SDLK_KP_4: return SDLK_LEFT;
        case SDLK_KP_6: return SDLK_RIGHT;
        case SDLK_KP_8: return SDLK_UP;
        case SDLK_KP_2: return SDLK_DOWN;
        case SDLK_KP_PERIOD: return SDLK_DELETE;
        default: return key >= SDLK_KP_1 && key <= SDLK_KP_0 ? SDLK_UNKNOWN : key;
    }
}

std::optional<Action> find_action(SDL_Keycode key, Held held) {
    for (const Binding& binding : kBindings) {
        if (binding.key == key && binding.held == held) return binding.action;
    }
    return std::nullopt;
}

std::optional<Digit> digit_of(const SDL_Keysym& key) {
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    if (const auto typed = digit_typed_with_shift(key.scancode); typed && shift) return Digit{*typed};
    if (key.sym >= SDLK_0 && key.sym <= SDLK_9) return Digit{key.sym - SDLK_0, shift};
    if (key.sym >= SDLK_KP_1 && key.sym <= SDLK_KP_0) return Digit{(key.sym - SDLK_KP_1 + 1) % 10, shift};
    if (key.sym == SDLK_PERIOD || key.sym == SDLK_KP_PERIOD) return Digit{0};
    if (is_in_top_row(key.scancode)) return Digit{(key.scancode - SDL_SCANCODE_1 + 1) % 10, shift};
    return std::nullopt;
}

std::optional<Input> from_key(const SDL_KeyboardEvent& event) {
    // Keys pressed with Alt or the system key belong to the desktop, as Alt+Tab does.
    if ((event.keysym.mod & (KMOD_ALT | KMOD_GUI)) != 0) return std::nullopt;
    SDL_Keysym key = event.keysym;
    key.sym = latin_key(key);
    if ((key.mod & KMOD_NUM) == 0) key.sym = without_num_lock(key.sym);
    const bool ctrl = (key.mod & KMOD_CTRL) != 0;
    if (const auto digit = digit_of(key); digit && !ctrl && event.repeat == 0) return *digit;
    std::optional<Action> action;
    if ((key.mod & KMOD_SHIFT) != 0) action = find_action(key.sym, ctrl ? Held::CtrlShift : Held::Shift);
    if (!action) action = find_action(key.sym, ctrl ? Held::Ctrl : Held::Nothing);

    const bool repeated = event.repeat != 0;
    if (!action || (repeated && !may_repeat(*action))) return std::nullopt;
    return Command{*action, repeated};
}

/// Returns the pixel under the centre of a window unit.
int to_pixel(int unit, int units, int pixels) {
    return static_cast<int>(std::floor((unit + 0.5) * pixels / std::max(1, units)));
}

}  // namespace

std::optional<Input> to_input(const SDL_Event& event, Extent window_size, Extent pixels) {
    const auto pointer = [&](Pointer::Phase phase, const auto& mouse) {
        const Point at{to_pixel(mouse.x, window_size.w, pixels.w),
                       to_pixel(mouse.y, window_size.h, pixels.h)};
        return Pointer{phase, at, mouse.which == SDL_TOUCH_MOUSEID};
    };
    switch (event.type) {
        case SDL_KEYDOWN: return from_key(event.key);
        case SDL_MOUSEMOTION: return pointer(Pointer::Phase::Move, event.motion);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_RIGHT && event.type == SDL_MOUSEBUTTONDOWN)
                return pointer(Pointer::Phase::OtherPress, event.button);
            if (event.button.button != SDL_BUTTON_LEFT) return std::nullopt;
            return pointer(
                event.type == SDL_MOUSEBUTTONDOWN ? Pointer::Phase::Press : Pointer::Phase::Release,
                event.button);
        case SDL_MOUSEWHEEL:
            if (event.wheel.y >= 0) return std::nullopt;
            return Command{Action::WheelDown};
        case SDL_WINDOWEVENT:
            if (event.window.event != SDL_WINDOWEVENT_LEAVE) return std::nullopt;
            return Pointer{Pointer::Phase::Leave, {-1, -1}};
        default: return std::nullopt;
    }
}

std::optional<Input> to_typing_input(const SDL_Event& event, Extent window_size, Extent pixels) {
    if (event.type == SDL_TEXTINPUT) return Typed{event.text.text};
    std::optional<Input> input = to_input(event, window_size, pixels);
    if (!input || event.type != SDL_KEYDOWN) return input;
    const SDL_Keysym& key = event.key.keysym;
    if (const auto* command = std::get_if<Command>(&*input);
        command != nullptr && command->action == Action::Paste)
        return Typed{clipboard_text()};
    const bool types = key.sym >= SDLK_SPACE && key.sym < SDLK_SCANCODE_MASK && (key.mod & KMOD_CTRL) == 0;
    return types ? std::nullopt : input;
}

std::string clipboard_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

std::string key_label(Action action) {
    if (action == Action::Back) return tr("Esc");
    if (action == Action::Accept) return tr("Space");
    if (action == Action::Delete) return tr("Delete");
    const Binding& binding = *std::ranges::find(kBindings, action, &Binding::action);
    const std::string name = SDL_GetKeyName(binding.key);
    return binding.held == Held::Ctrl ? tr("Ctrl+{}", name) : name;
}

bool may_repeat(Action action) {
    return direction_of(action) || action == Action::Undo || action == Action::Redo ||
           action == Action::Erase || action == Action::NextControl || action == Action::PreviousControl;
}

std::optional<Point> direction_of(Action action) {
    switch (action) {
        case Action::Left: return Point{-1, 0};
        case Action::Right: return Point{1, 0};
        case Action::Up: return Point{0, -1};
        case Action::Down: return Point{0, 1};
        default: return std::nullopt;
    }
}

}  // namespace fruitdrop::ui
