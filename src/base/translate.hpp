// Every text that a player sees goes through one of these, which is how xgettext finds it.
#pragma once

#include <fmt/format.h>
#include <libintl.h>

#include <string>

namespace fruitdrop {

/// Marks a text in a table for translation; tr() translates it where it is used.
constexpr const char* translatable(const char* text) {
    return text;
}

/// The text in the player's language, with each {} filled in.
template <typename... Values>
std::string tr(const char* text, const Values&... values) {
    return fmt::format(fmt::runtime(gettext(text)), values...);
}

/// As tr(), in the form that suits `count`, which fills the first {}.
template <typename... Values>
std::string tr_count(const char* one, const char* many, int count, const Values&... values) {
    return fmt::format(fmt::runtime(ngettext(one, many, static_cast<unsigned long>(count))), count,
                       values...);
}

}  // namespace fruitdrop
