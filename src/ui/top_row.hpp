// French and Czech keyboards type digits with Shift. SDL names the top row's keys 1 to 0 on every layout, so
// only the text that a key types tells these layouts from the rest.
#pragma once

#include <SDL_events.h>

#include <optional>

namespace fruitdrop::ui {

constexpr bool is_in_top_row(SDL_Scancode key) {
    return key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
}

/// Starts noting what Shift types with the top row. Text input must be off, and stays off for other keys.
void watch_top_row();
void stop_watching_top_row();

/// Returns the digit that `key` typed when it was last pressed with Shift, if it typed one.
std::optional<int> digit_typed_with_shift(SDL_Scancode key);

}  // namespace fruitdrop::ui
