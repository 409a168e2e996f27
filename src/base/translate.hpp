// Every text that a player sees goes through one of the functions here, which is how xgettext finds it.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace fruitdrop {

/// Marks a text in a table for translation; tr() translates it where it is used.
constexpr const char* translatable(const char* text) {
    return text;
}

/// Returns the form of a text that suits `count`, in the player's language. Nothing in it is filled in.
std::string_view translation_of(std::string_view one, std::string_view many = {}, int count = 1);

/// Returns the text in the player's language, with each {} filled in.
template <typename... Values>
std::string tr(const char* text, const Values&... values) {
    return fmt::format(fmt::runtime(translation_of(text)), values...);
}

/// Translates a text in the form that suits `count`, which fills the first {}.
template <typename... Values>
std::string tr_count(const char* one, const char* many, int count, const Values&... values) {
    return fmt::format(fmt::runtime(translation_of(one, many, count)), count, values...);
}

/// Translates text that comes from a file, in which braces mean nothing. Text with no translation stays as it
/// is.
inline std::string translated(std::string_view text) {
    return std::string(text.empty() ? text : translation_of(text));
}

}  // namespace fruitdrop
