#include "ui/top_row.hpp"

#include <map>

#include "base/strings.hpp"

namespace fruitdrop::ui {
namespace {

struct TopRow {
    std::map<SDL_Scancode, int> digits;
    SDL_Scancode last_pressed = SDL_SCANCODE_UNKNOWN;
};

TopRow& top_row() {
    static TopRow row;
    return row;
}

/// SDL calls this as it queues each event, and sends a key's text straight after the key. Text input can
/// therefore be turned on for just one press, too late for an input method to swallow the key.
int note_typing(void* /*unused*/, SDL_Event* event) {
    if (event->type != SDL_KEYDOWN && event->type != SDL_KEYUP && event->type != SDL_TEXTINPUT) return 0;
    TopRow& row = top_row();
    const bool wants_text = event->type == SDL_KEYDOWN && is_in_top_row(event->key.keysym.scancode) &&
                            (event->key.keysym.mod & KMOD_SHIFT) != 0;
    if (wants_text) {
        row.last_pressed = event->key.keysym.scancode;
        row.digits.erase(row.last_pressed);
    } else if (event->type == SDL_TEXTINPUT && is_digit(event->text.text[0])) {
        row.digits[row.last_pressed] = event->text.text[0] - '0';
    }
    SDL_EventState(SDL_TEXTINPUT, wants_text ? SDL_ENABLE : SDL_DISABLE);
    return 0;
}

}  // namespace

void watch_top_row() {
    SDL_AddEventWatch(note_typing, nullptr);
}

void stop_watching_top_row() {
    SDL_DelEventWatch(note_typing, nullptr);
}

std::optional<int> digit_typed_with_shift(SDL_Scancode key) {
    const auto found = top_row().digits.find(key);
    return found != top_row().digits.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace fruitdrop::ui
