#include "base/fields.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// A spreadsheet writes a failed cell as #DIV/0!, #NAME? or #N/A.
bool starts_with_failed_cell(std::string_view text) {
    const std::string_view cell = text.substr(0, text.find_first_of(kPadding));
    if (std::ranges::any_of(cell, is_lower)) return false;
    return cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/") || cell == "#NV";
}

/// Recognises a line such as "```text" or "sep=;", which tells a program how to show the other lines.
bool is_directive(std::string_view text) {
    if (text.starts_with("```") || text.starts_with("~~~"))
        return std::ranges::all_of(trim(text, "`~ \t,;"), is_lower);
    return to_lower(trim(text, " \t,;|")) == "sep=";
}

std::string with_plain_rulings(std::string_view text) {
    std::string plain;
    for (auto next = text.begin(); next != text.end();) {
        const char32_t c = utf8::next(next, text.end());
        if (c == U'│' || c == U'┃' || c == U'║') {
            plain += '|';
        } else if (c >= U'─' && c <= U'╿') {
            plain += c == U'─' || c == U'━' || c == U'═' ? '-' : '+';
        } else {
            utf8::append(c, std::back_inserter(plain));
        }
    }
    return plain;
}

}  // namespace

std::string bare_text(std::string_view line) {
    std::string text(line);
    // An unpaired quote is a typing mistake, so it is left in for the reader to refuse.
    for (const char quote : {'"', '`'}) {
        if (text.find(quote) != std::string::npos && std::ranges::count(text, quote) % 2 == 0 &&
            !is_directive(trim(text)))
            std::erase(text, quote);
    }
    const std::size_t comment = std::min(text.find('#'), text.size());
    const bool is_field =
        comment < text.size() && (has_any(text, "\t,;") || !has_letter(text.substr(0, comment)));
    if (!is_field || !starts_with_failed_cell(text.substr(comment))) text.erase(comment);
    if (is_directive(trim(text))) return {};
    const bool is_list = has_any(trim(text).substr(0, 1), "[]{}()") &&
                         (has_any(text, ",") || trim(text, "[]{}() \t;").empty());
    if (is_list) {
        std::erase_if(text, [](char c) { return has_any("[]{}()'", {&c, 1}); });
        text = std::string(trim(text, kPadding));
    }
    return has_any(text, "\xe2") ? with_plain_rulings(text) : text;
}

bool is_blank(std::string_view text) {
    return trim(text, kPadding).empty();
}

bool is_ruling(std::string_view text) {
    const auto dashes = std::ranges::count(text, '-') + std::ranges::count(text, '=');
    return trim(text, "-=+*|!.:' \t,;").empty() &&
           dashes > std::max<std::ptrdiff_t>(std::ranges::count(text, '.'), 1);
}

std::string plain_number(std::string_view field) {
    const bool is_decimal = field.size() > 2 && is_digit(field.back()) && has_any(field, ".eE");
    const double number = is_decimal ? to_number<double>(field).value_or(0.5) : 0.5;
    return number == std::floor(number) ? fmt::format("{}", number) : std::string(field);
}

char find_separator(std::string_view text) {
    // Around a lone cell, commas and tabs mark blank fields. Around a row of cells they are only a margin.
    const std::string_view inner = trim(text, kPadding);
    const bool is_lone =
        plain_number(inner).size() <= 1 || inner == "-1" || has_any(trim(text).substr(0, 1), ",;");
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        if (has_any(is_lone && separator != ' ' ? text : inner, {&separator, 1})) return separator;
    }
    return kNoSeparator;
}

Fields cut_fields(std::string_view text, char separator) {
    if (separator == kNoSeparator || separator == ' ' || separator == '|') text = trim(text, kPadding);
    Fields fields;
    if (separator == kNoSeparator) {
        for (auto next = text.begin(); next != text.end();)
            utf8::append(utf8::next(next, text.end()), std::back_inserter(fields.emplace_back()));
        return fields;
    }
    if (text.size() > 1 && text.starts_with('|') && text.ends_with('|'))
        text = text.substr(1, text.size() - 2);
    for (const std::string_view field : separator == ' ' ? words(text) : split(text, {&separator, 1})) {
        fields.push_back(plain_number(trim(field, " \t'")));
    }
    return fields;
}

Fields cut_fields(std::string_view text) {
    return cut_fields(text, find_separator(text));
}

}  // namespace fruitdrop
