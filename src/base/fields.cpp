#include "base/fields.hpp"

#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// A spreadsheet writes a failed cell as #DIV/0!, #NAME? or #N/A.
bool starts_with_failed_cell(std::string_view text) {
    const std::string_view cell = text.substr(0, text.find_first_of("\t,;\""));
    if (has_any(cell, " ") || std::ranges::any_of(cell, is_lower)) return false;
    return cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/") || cell == "#NV";
}

/// "```text" or "sep=;", which tell a program how to show the other lines.
bool is_directive(std::string_view text) {
    if (text.starts_with("```") || text.starts_with("~~~"))
        return std::ranges::all_of(trim(text, "`~ \t,;"), is_lower);
    return to_lower(trim(text, " \t,;|")) == "sep=";
}

std::string with_plain_rulings(std::string_view text) {
    std::string plain;
    for (const auto* next = text.begin(); next != text.end();) {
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

/// Data tools write a whole number as 3.0 or 3.000e+00.
std::string plain_number(std::string_view field) {
    const bool is_decimal = field.size() > 2 && is_digit(field.front()) &&
                            (field.ends_with('0') || has_any(field, "+")) && has_any(field, ".+");
    const double number = is_decimal ? to_number<double>(field).value_or(0.5) : 0.5;
    return number == std::floor(number) ? fmt::format("{}", number) : std::string(field);
}

bool is_label(std::string_view word) {
    // Letters that were typed for 0 and 1 are cells.
    if (trim(word, "01OolI").empty() || (word.size() > 2 && trim(word, "OXox").empty())) return false;
    const auto is_alphabetic = [](char c) { return is_letter(c) || static_cast<unsigned char>(c) >= 0x80; };
    const auto letters = std::ranges::count_if(word, is_alphabetic);
    const auto figures = std::ranges::count_if(word, [](char c) { return is_digit(c) || c == '.'; });
    const auto sides = split(word, "xX");
    const bool is_size =
        sides.size() == 2 && to_number<std::uint8_t>(sides[0]) > 1 && to_number<std::uint8_t>(sides[1]) > 1;
    return is_size ||
           (letters > 0 && letters * 2 >= figures && (is_alphabetic(word.front()) || letters >= figures));
}

}  // namespace

std::string bare_text(std::string_view line) {
    std::size_t comment = line.find('#');
    if (comment != std::string_view::npos && has_any(line, "\t,;") &&
        starts_with_failed_cell(line.substr(comment)))
        comment = std::string_view::npos;
    std::string text(line.substr(0, comment));
    std::erase(text, '"');
    if (is_directive(trim(text))) return {};
    std::erase(text, '`');
    const bool is_list = has_any(trim(text).substr(0, 1), "[]{}()") &&
                         (has_any(text, ",") || trim(text, "[]{}() \t;").empty());
    if (is_list) {
        std::erase_if(text, [](char c) { return has_any("[]{}()'", {&c, 1}); });
        text = std::string(trim(text, kPadding));
    }
    return has_any(text, "\xe2") ? with_plain_rulings(text) : text;
}

bool is_blank(const Line& line) {
    return trim(line.text, kPadding).empty();
}

bool is_ruling(std::string_view text) {
    return has_any(text, "-=") && trim(text, "-=+*|!.:' \t,;").empty();
}

bool is_table_ruling(std::string_view text) {
    return is_ruling(text) && has_any(text, "|+") &&
           (text.find("--") != std::string_view::npos || has_any(text, ":="));
}

bool is_numeric(std::string_view text) {
    return trim(text, "0123456789-. \t,;|").empty();
}

bool is_title(std::string_view text) {
    constexpr int kNumbersInARow = 4;
    // A record of numbers with a slip in it, such as NaN.
    const auto record = words(text, "\t,;");
    if (std::ranges::count_if(record, is_numeric) * 2 > std::ssize(record)) return false;
    std::size_t lettering = 0;
    std::size_t figures = 0;
    int numbers = 0;
    for (const std::string_view word : words(text, " \t,;|:")) {
        numbers = is_numeric(word) && std::ranges::any_of(word, is_digit) ? numbers + 1 : 0;
        if (numbers == kNumbersInARow) return false;
        if (is_label(word)) {
            lettering += word.size();
        } else {
            figures += static_cast<std::size_t>(std::ranges::count_if(word, is_digit));
        }
    }
    return lettering > 0 && lettering * 2 >= figures;
}

InputError no_grid(const Line& title) {
    if (title.number == 0) return InputError(tr("there is no grid"));
    return {title.number,
            tr("there is no grid, only words such as {}", in_quotes(trim(title.text, kPadding)))};
}

bool resembles_row(const Fields& fields, std::size_t width) {
    const auto slips = std::ranges::count_if(fields, [](const auto& field) { return !is_numeric(field); });
    const auto numbers = std::ssize(fields) - slips - std::ranges::count(fields, std::string());
    return fields.size() == width && numbers >= std::max<std::ptrdiff_t>(slips, 1);
}

char find_separator(std::span<const Line> lines) {
    const auto any_line = [&](auto test) { return std::ranges::any_of(lines, test, &Line::text); };
    const bool one_column = !any_line([](std::string_view text) { return trim(text, kPadding).size() > 1; });
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        const auto separates_cells = [&](std::string_view text) {
            return (one_column ? text : trim(text, kPadding)).find(separator) != std::string_view::npos;
        };
        if (any_line(separates_cells)) return separator;
    }
    return kNoSeparator;
}

Fields cut_fields(std::string_view text, char separator) {
    if (separator == kNoSeparator || separator == ' ' || separator == '|') text = trim(text, kPadding);
    Fields fields;
    if (separator == kNoSeparator) {
        for (const auto* next = text.begin(); next != text.end();)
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

Fields cut_fields(const Line& line) {
    return cut_fields(line.text, find_separator({&line, 1}));
}

}  // namespace fruitdrop
