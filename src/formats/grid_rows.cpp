#include "formats/grid_rows.hpp"

#include <utf8.h>

#include <algorithm>

#include "text/strings.hpp"

namespace fruitdrop {
namespace {

constexpr char kNoSeparator = '\0';

/// Decided for the whole grid, since a row with one fruit does not show whether its tabs are fields.
char find_separator(std::span<const Line> lines) {
    const auto any_line = [&](auto test) { return std::ranges::any_of(lines, test, &Line::text); };
    const bool one_column = !any_line([](std::string_view text) { return trim(text, kPadding).size() > 1; });
    for (const char separator : {',', ';', '\t', ' '}) {
        const auto separates_cells = [&](std::string_view text) {
            return (one_column ? text : trim(text, kPadding)).find(separator) != std::string_view::npos;
        };
        if (any_line(separates_cells)) return separator;
    }
    return kNoSeparator;
}

std::vector<std::string> characters(std::string_view text) {
    std::vector<std::string> found;
    for (const auto* next = text.begin(); next != text.end();) {
        const auto* start = next;
        utf8::next(next, text.end());
        found.emplace_back(start, next);
    }
    return found;
}

std::vector<std::string> cut_row(std::string_view text, char separator) {
    if (separator == kNoSeparator) return characters(trim(text, kPadding));
    std::vector<std::string> cells;
    for (const auto field : separator == ' ' ? words(trim(text, kPadding)) : split(text, {&separator, 1})) {
        std::string_view cell = trim(field);
        // Data tools write whole numbers as 3.0 in a column that has blanks.
        if (cell.size() > 2 && cell.ends_with(".0")) cell.remove_suffix(2);
        cells.emplace_back(cell.empty() ? kEmptyMark : cell);
    }
    return cells;
}

bool is_numeric(std::string_view text) {
    return text.find_first_not_of("0123456789-. \t,;") == std::string_view::npos;
}

bool could_be_letter_row(std::string_view text, const std::vector<std::string>& cells, std::size_t width,
                         std::string_view grid_text) {
    const auto is_cell = [](const std::string& cell) {
        return cell == kEmptyMark || (cell.size() == 1 && is_letter(cell[0]));
    };
    if (!std::ranges::all_of(cells, is_cell)) return false;
    const std::string lowered_grid = to_lower(grid_text);
    const auto is_in_grid = [&](const std::string& cell) {
        return cell == kEmptyMark || has_any(lowered_grid, to_lower(cell));
    };
    if (std::ranges::all_of(cells, is_in_grid)) return true;
    // "Easy" is a word, although it is as wide as RGBY.
    const auto has_lower = [](std::string_view letters) { return std::ranges::any_of(letters, is_lower); };
    const auto has_upper = [](std::string_view letters) { return to_lower(letters) != letters; };
    const bool same_case =
        (!has_lower(text) || has_lower(grid_text)) && (!has_upper(text) || has_upper(grid_text));
    return cells.size() == width && same_case;
}

}  // namespace

bool is_blank(const Line& line) {
    return trim(line.text, kPadding).empty();
}

std::vector<Row> cut_rows(std::span<const Line> lines) {
    const auto top = std::ranges::find_if_not(lines, is_blank);
    if (top == lines.end()) return {};
    const char separator = find_separator({top, lines.end()});
    const std::size_t width = cut_row(top->text, separator).size();

    std::vector<Row> rows;
    for (const Line& line : lines) {
        Row row{line.number, cut_row(line.text, separator)};
        const bool empty_top_row = line.number < top->number && row.cells.size() == width;
        if (!is_blank(line) || empty_top_row) rows.push_back(std::move(row));
    }
    return rows;
}

bool could_be_row(const Line& first, std::span<const Line> rest) {
    if (is_numeric(first.text)) return true;
    const std::vector<Row> rows = cut_rows(rest);
    if (rows.empty()) return false;

    const std::size_t width = rows.front().cells.size();
    const std::vector<std::string> cells = cut_row(first.text, find_separator(rest));
    std::string grid_text;
    for (const Line& line : rest) grid_text += line.text;
    if (!is_numeric(grid_text)) return could_be_letter_row(first.text, cells, width, grid_text);

    // One slip in a full row of digits: taking that for a title would lose the row in silence.
    const auto slips = std::ranges::count_if(cells, [](const auto& cell) { return !is_numeric(cell); });
    const auto blanks = std::ranges::count(cells, kEmptyMark);
    return cells.size() == width && slips == 1 && slips + blanks < std::ssize(cells);
}

}  // namespace fruitdrop
