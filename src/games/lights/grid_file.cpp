// Reads a grid of lights as people write it. docs/lights.md lists the forms.
#include <algorithm>

#include "base/fields.hpp"
#include "base/file_kinds.hpp"
#include "games/lights/lights.hpp"

namespace fruitdrop::lights {
namespace {

constexpr char kBlankLight = ' ';

/// A character for each light.
std::string lights_in(const Fields& fields) {
    std::string lights;
    for (std::string field : fields) {
        std::erase_if(field, [](char c) { return has_any(kPadding, {&c, 1}); });
        lights += field.empty() ? std::string(1, kBlankLight) : field;
    }
    return lights;
}

/// A spreadsheet's tick boxes are cells, though they are written as words.
bool has_tick_boxes(const Line& line) {
    const std::string text = to_lower(line.text);
    return std::ranges::any_of(words(text, kPadding),
                               [](std::string_view word) { return word == "true" || word == "false"; });
}

/// Takes off the lines above the grid, and gives the sides that one of them states, as "3" or "4 5".
std::vector<int> take_heading(std::vector<Line>& lines) {
    std::vector<int> sides;
    for (auto top = lines.begin(); (top = std::ranges::find_if_not(lines, is_blank)) != lines.end();) {
        const auto below = std::find_if_not(top + 1, lines.end(), is_blank);
        const std::size_t width = below == lines.end() ? 0 : lights_in(cut_fields(*below)).size();
        std::vector<int> numbers;
        for (const std::string_view word : words(top->text, kPadding))
            numbers.push_back(word.starts_with('0') ? 0 : to_number<int>(word).value_or(0));
        const auto is_side = [](int number) { return number > 1 && number <= kLongestSide; };
        // 10 and 11 are rows too, of a narrow grid.
        if (numbers.size() <= 2 && std::ranges::all_of(numbers, is_side) &&
            (has_any(top->text, "23456789") || width > 4)) {
            sides = numbers;
        } else if (resembles_row(cut_fields(*top), width) || !is_title(top->text) || has_tick_boxes(*top)) {
            break;
        }
        lines.erase(lines.begin(), top + 1);
        // A spreadsheet's blank line under a title is a record of blank fields.
        const auto rows = lines.size();
        if (rows > 0 && is_blank(lines.front()) && rows > cut_fields(lines.front()).size())
            lines.erase(lines.begin());
    }
    return sides;
}

/// Blank rows and columns at the edge are lights that are off, or a spreadsheet's margin. They are margin if
/// the grid writes its other lights out, or is square only without them.
void drop_margin(std::vector<Line>& rows) {
    std::size_t left = std::string::npos;
    std::size_t right = 0;
    std::size_t filled = 0;
    bool writes_off = false;
    for (const Line& row : rows) {
        if (is_blank(row)) continue;
        left = std::min(left, row.text.find_first_not_of(kBlankLight));
        right = std::max(right, row.text.find_last_not_of(kBlankLight) + 1);
        writes_off |= has_any(row.text, "0.");
        ++filled;
    }
    if (filled == 0) return;
    if (writes_off || (rows.size() != rows.front().text.size() && right - left == filled)) {
        for (Line& row : rows) row.text = row.text.substr(std::min(left, row.text.size()), right - left);
    }
    const std::size_t width = std::ranges::find_if_not(rows, is_blank)->text.size();
    if (rows.size() != width && (writes_off || filled == width)) std::erase_if(rows, is_blank);
}

Position read_rows(const std::vector<Line>& lines) {
    Position position;
    for (const Line& line : lines) {
        const std::string& cells = line.text;
        const auto width = static_cast<int>(cells.size());
        if (const std::size_t stray = cells.find_first_not_of("01. "); stray != std::string::npos)
            throw InputError(line.number,
                             tr("a light is 1, 0 or a dot, not {}", in_quotes(cells.substr(stray))));
        if (width == 0 || width > kLongestSide || position.size.height == kLongestSide)
            throw InputError(line.number, tr("a side must be from {} to {}", 1, kLongestSide));
        if (position.size.height > 0 && width != position.size.width)
            throw InputError(line.number,
                             tr("this row has {} cells, and should have {}", width, position.size.width));

        std::shift_right(position.rows.begin(), position.rows.end(), 1);
        position.rows.front() = 0;
        for (int x = 0; x < width; ++x)
            position.rows.front() |= static_cast<std::uint16_t>((cells.begin()[x] == '1' ? 1 : 0) << x);
        position.size = {width, position.size.height + 1};
    }
    return position;
}

/// Squares of rows that stand apart may be several grids, which must not be read as one tall one.
void refuse_second_grid(const std::vector<Line>& rows) {
    const std::size_t side = rows.front().text.size();
    if (side < 2 || rows.size() <= side || rows.size() % side != 0) return;
    if (rows[side].number - rows[side - 1].number > rows[1].number - rows[0].number)
        throw InputError(rows[side].number,
                         tr("a second grid starts here; give one grid, with no gap in it"));
}

Position read_lights(std::string_view text) {
    std::vector<Line> lines = read_lines(text);
    for (Line& line : lines) line.text = bare_text(line.text);
    std::erase_if(
        lines, [](const Line& line) { return trim(line.text, " ").empty() || is_table_ruling(line.text); });
    const Line top = lines.empty() ? Line{} : lines.front();
    const std::vector<int> sides = take_heading(lines);
    const char separator = find_separator(lines);
    for (Line& line : lines) line.text = lights_in(cut_fields(line.text, separator));
    std::erase_if(lines, [](const Line& line) { return is_blank(line) && line.text.size() <= 1; });
    if (lines.empty()) throw no_grid(top);
    drop_margin(lines);
    const Position position = read_rows(lines);
    if (!lines.empty()) refuse_second_grid(lines);
    const auto [width, height] = position.size;
    if (!sides.empty() && std::minmax(sides.front(), sides.back()) != std::minmax(width, height))
        throw InputError(tr("the grid is {}x{}, not the size that is given above it", width, height));
    return position;
}

}  // namespace

Position read_grid(std::string_view text) {
    return telling_kind(text, [&] { return read_lights(text); });
}

}  // namespace fruitdrop::lights
