#include "games/fruitdrop/grid_rows.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace fruitdrop {
namespace {

Fields cut_row(std::string_view text, char separator) {
    Fields cells = cut_fields(text, separator);
    std::ranges::replace(cells, std::string(), std::string(kEmptyMark));
    return cells;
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

    // Slips in a row of digits, which may have made it longer or shorter: as a title it would be lost in
    // silence.
    const bool is_near_width = cells.size() + 1 >= width && cells.size() <= width + 1;
    return resembles_row(cut_fields(first.text, find_separator(rest)), width) ||
           (is_near_width && !is_title(first.text) && std::ranges::any_of(first.text, is_digit) &&
            !has_any(first.text, ":/"));
}

}  // namespace fruitdrop
