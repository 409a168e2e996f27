#include "games/sudoku/cells.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/fields.hpp"
#include "base/file_kinds.hpp"
#include "base/join.hpp"
#include "base/strings.hpp"

namespace fruitdrop::sudoku {
namespace {

constexpr std::string_view kCellCharacters = "0123456789.Xx*_-";
constexpr std::string_view kRulings = " \t|!,;:/";

bool is_cell(char c) {
    return is_digit(c) || c == '.' || has_any(kCellCharacters, {&c, 1});
}

bool is_row_or_grid(std::size_t cells) {
    return cells == kSide || cells == kCells;
}

InputError wrong_count(int line, std::size_t cells) {
    return {line, tr("a line has 9 or 81 cells, not {}", cells)};
}

/// Markup or a full stop may touch a puzzle, if the puzzle writes its empty cells some other way.
std::string_view without_markup(std::string_view run) {
    for (const std::string_view marks : {"*_-xX", ".*_-xX"}) {
        const std::string_view inner = trim(run, marks);
        if (run.size() > kCells && inner.size() == kCells && !has_any(inner, marks) && has_any(inner, ".0"))
            return inner;
    }
    return run;
}

bool solves(const Grid& full, const Grid& puzzle) {
    return std::ranges::equal(full, puzzle, [](Digit a, Digit b) { return a != 0 && (b == 0 || a == b); });
}

/// In "3x3:a5_2b7", a letter is a run of empty cells, from a for one.
std::optional<Grid> solo_puzzle(const Line& line) {
    constexpr std::string_view kSize = "3x3:";
    const std::string id(trim(bare_text(without_link(line.text))));
    if (!id.starts_with(kSize) ||
        id.find_first_not_of("123456789_abcdefghijklmnopqrstuvwxyz", kSize.size()) != std::string::npos)
        return std::nullopt;
    std::string cells;
    for (const char c : id.substr(kSize.size())) {
        if (is_digit(c)) cells += c;
        if (is_lower(c)) cells.append(static_cast<std::size_t>(c - 'a') + 1, '.');
    }
    if (cells.size() != kCells) throw wrong_count(line.number, cells.size());
    return grid_of(cells);
}

/// A cell for each field, if they make a row or a grid. A cell that lists several candidates is empty.
std::optional<std::string> cell_per_field(Fields fields, bool takes_candidates) {
    while (fields.size() > kSide && fields.size() != kCells && fields.back().empty()) fields.pop_back();
    if (!is_row_or_grid(fields.size())) return std::nullopt;
    std::string cells;
    for (const std::string& field : fields) {
        const bool is_list = takes_candidates && field.size() > 1 && std::ranges::all_of(field, is_digit) &&
                             std::ranges::adjacent_find(field, std::greater_equal()) == field.end();
        if (!is_list && (field.size() > 1 || !std::ranges::all_of(field, is_cell))) return std::nullopt;
        cells += is_list ? '.' : (field + ' ').front();
    }
    return cells;
}

}  // namespace

Grid grid_of(std::string_view cells) {
    Grid grid{};
    std::ranges::transform(cells, grid.begin(),
                           [](char cell) { return static_cast<Digit>(is_digit(cell) ? cell - '0' : 0); });
    return grid;
}

std::vector<Grid> whole_puzzles(const Line& line) {
    constexpr std::size_t kNear = 16;
    // After a label or in a link, # starts no comment.
    const std::string_view text = trim(line.text);
    if (text.starts_with('#')) return {};
    if (const std::optional<Grid> solo = has_any(text, ":#") ? solo_puzzle(line) : std::nullopt)
        return {*solo};
    std::vector<Grid> puzzles;
    for (const auto* end = text.begin(); end != text.end();) {
        const auto* start = std::find_if(end, text.end(), is_cell);
        const bool is_comment = std::find(end, start, '#') != start && !puzzles.empty();
        if (is_comment) break;
        end = std::find_if_not(start, text.end(), is_cell);
        const std::string_view run = without_markup({start, end});
        if (run.size() < kCells - kNear || run.size() > kCells + kNear || is_ruling(run) ||
            (run.size() != kCells && !has_any(run, "0123456789.")))
            continue;
        if (run.size() != kCells) throw wrong_count(line.number, run.size());
        const Grid grid = grid_of(run);
        if (!puzzles.empty() && solves(grid, puzzles.back())) continue;
        if (!puzzles.empty() && solves(puzzles.back(), grid)) puzzles.pop_back();
        puzzles.push_back(grid);
    }
    return puzzles;
}

std::optional<std::string> cells_of(const Line& bare) {
    const std::vector<std::string_view> parts = words(bare.text, kRulings);
    if (auto cells = cell_per_field(cut_fields(bare), false); cells && has_any(bare.text, " \t,;|"))
        return cells;
    if (auto cells = cell_per_field({parts.begin(), parts.end()}, !has_any(bare.text, ",;0."))) return cells;
    const std::string cells = join(parts, "");
    const std::size_t stray = cells.find_first_not_of(kCellCharacters);
    if (stray == std::string::npos && is_row_or_grid(cells.size())) return cells;
    const std::size_t colon = bare.text.find(':');
    // However long its words, a line with this many cells is no title.
    const bool is_crowded = std::ranges::count_if(cells, is_cell) * 2 > static_cast<int>(kCells) &&
                            std::ranges::count_if(cells, is_letter) < static_cast<int>(kCells) / 2;
    if (!is_crowded && is_title(bare.text)) return std::nullopt;
    if (colon != std::string::npos && is_title(bare.text.substr(0, colon)))
        return cells_of({bare.number, bare.text.substr(bare.text.rfind(':') + 1)});
    if (stray == std::string::npos) throw wrong_count(bare.number, cells.size());
    throw InputError(bare.number, tr("a cell is a digit or one of {}, not {}", ". X * _ -",
                                     in_quotes(cells.substr(stray))));
}

}  // namespace fruitdrop::sudoku
