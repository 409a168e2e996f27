// Small operations on ASCII syntax. None depends on the locale, and all leave other UTF-8 alone.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fruitdrop {

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) {
    return is_lower(to_lower(c));
}

constexpr bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

std::string to_lower(std::string_view text);

bool has_letter(std::string_view text);
bool mixes_case(std::string_view text);

std::string_view trim(std::string_view text, std::string_view characters = " \t\r\n");

/// Cuts at each of the separators, and keeps blank fields.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Cuts at each of the separators, and drops blank fields.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = " \t");

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// These two count in Unicode characters. The text must be valid UTF-8.
std::size_t character_count(std::string_view text);
std::string first_characters(std::string_view text, std::size_t count);

/// Returns the 64-bit FNV-1a hash, which is the same on every machine and so may be stored.
std::uint64_t lasting_hash(std::string_view bytes);

/// Makes a user's text safe for a message: at most `longest` characters, and no control characters.
std::string cut_short(std::string_view text, std::size_t longest);

/// Quotes a user's text for a message, cut to 40 characters and without control characters.
std::string in_quotes(std::string_view text);

/// Returns the number that the whole of `text` spells in decimal, if it fits the type.
template <typename Number>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const char* end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

/// The browser's standard library has no std::from_chars for fractions.
template <>
std::optional<double> to_number<double>(std::string_view text);

}  // namespace fruitdrop
