#include "base/strings.hpp"

#include <utf8.h>

#include <algorithm>
#include <sstream>

namespace fruitdrop {

std::string to_lower(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) c = to_lower(c);
    return lowered;
}

bool has_letter(std::string_view text) {
    return std::ranges::any_of(text, is_letter);
}

bool mixes_case(std::string_view text) {
    return std::ranges::any_of(text, is_lower) && to_lower(text) != text;
}

std::string_view trim(std::string_view text, std::string_view characters) {
    const std::size_t first = text.find_first_not_of(characters);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(characters) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> fields;
    while (true) {
        const std::size_t end = text.find_first_of(separators);
        fields.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return fields;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> fields = split(text, separators);
    std::erase(fields, std::string_view{});
    return fields;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

template <>
std::optional<double> to_number<double>(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    stream >> std::noskipws >> number;
    return !text.starts_with('+') && !stream.fail() && stream.eof() ? std::optional(number) : std::nullopt;
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(utf8::distance(text.begin(), text.end()));
}

std::string first_characters(std::string_view text, std::size_t count) {
    return utf8::utf32to8(utf8::utf8to32(std::string(text)).substr(0, count));
}

std::uint64_t lasting_hash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

std::string cut_short(std::string_view text, std::size_t longest) {
    std::u32string shown =
        utf8::utf8to32(utf8::replace_invalid(std::string(text.substr(0, 4 * longest + 4))));
    if (shown.size() > longest) shown = shown.substr(0, longest) + U'…';
    std::ranges::replace_if(
        shown, [](char32_t c) { return c < U' ' || (c >= 0x7f && c < 0xa0); }, U'?');
    return utf8::utf32to8(shown);
}

std::string in_quotes(std::string_view text) {
    return "'" + cut_short(text, 40) + "'";
}

}  // namespace fruitdrop
