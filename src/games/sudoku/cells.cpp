#include "games/sudoku/cells.hpp"

#include <algorithm>

#include "base/file_kinds.hpp"
#include "base/join.hpp"

namespace fruitdrop::sudoku {
namespace {

constexpr std::string_view kCellCharacters = "0123456789.Xx*_-";
constexpr std::string_view kRulings = " \t|!,;:/";

bool is_cell(char c) {
    return is_digit(c) || c == '.' || has_any(kCellCharacters, {&c, 1});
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

bool solves(std::string_view full, std::string_view puzzle) {
    return std::ranges::equal(grid_of(full), grid_of(puzzle),
                              [](Digit a, Digit b) { return a != 0 && (b == 0 || a == b); });
}

/// Reads a game ID of Solo, such as "3x3:a5_2b7", where a is one empty cell, b is two, and so on.
std::optional<std::string> solo_puzzle(const Line& line) {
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
    return cells;
}

/// Recognises several candidates, or SudoCue's "u8" for a digit that the player placed. Neither is a given.
bool is_pencilled(std::string_view field) {
    if (field.size() == 2 && field.front() == 'u') return field.back() != '0' && is_digit(field.back());
    return field.size() > 1 && std::ranges::all_of(field, is_digit) &&
           std::ranges::adjacent_find(field, std::greater_equal()) == field.end();
}

}  // namespace

Grid grid_of(std::string_view cells) {
    Grid grid{};
    std::ranges::transform(cells, grid.begin(),
                           [](char cell) { return static_cast<Digit>(is_digit(cell) ? cell - '0' : 0); });
    return grid;
}

std::vector<std::string> whole_puzzles(const Line& line) {
    constexpr std::size_t kNear = 16;
    // After a label or in a link, # starts no comment.
    const std::string_view text = trim(line.text);
    if (text.starts_with('#')) return {};
    if (const auto solo = has_any(text, ":#") ? solo_puzzle(line) : std::nullopt) return {*solo};
    std::vector<std::string> puzzles;
    for (auto end = text.begin(); end != text.end();) {
        const auto start = std::find_if(end, text.end(), is_cell);
        const bool is_comment = std::find(end, start, '#') != start && !puzzles.empty();
        if (is_comment) break;
        end = std::find_if_not(start, text.end(), is_cell);
        const std::string_view run = without_markup({start, end});
        if (run.size() < kCells - kNear || run.size() > kCells + kNear || is_ruling(run) ||
            (run.size() != kCells && !has_any(run, "0123456789.")))
            continue;
        if (run.size() != kCells) throw wrong_count(line.number, run.size());
        if (!puzzles.empty() && solves(run, puzzles.back())) continue;
        if (!puzzles.empty() && solves(puzzles.back(), run)) puzzles.pop_back();
        puzzles.emplace_back(run);
    }
    return puzzles;
}

Fields cells_of(const Line& bare) {
    const std::vector<std::string_view> parts = words(bare.text, kRulings);
    const std::string packed = join(parts, "");
    // Only nine dashes or nine blank fields could be a row with no digit.
    if ((is_ruling(bare.text) && packed != "---------") ||
        (packed.empty() && cut_fields(bare.text).size() < kSide))
        return {};
    const bool has_candidates =
        !has_any(bare.text, ",;0.") && (parts.size() == kSide || parts.size() == kCells);
    for (Fields cells : {cut_fields(bare.text), Fields(parts.begin(), parts.end()), cut_fields(packed)}) {
        while (cells.size() > kSide && cells.size() != kCells && cells.back().empty()) cells.pop_back();
        if (has_candidates) std::ranges::replace_if(cells, is_pencilled, std::string("."));
        const auto is_one_cell = [](const std::string& cell) {
            return cell.empty() || (cell.size() == 1 && is_cell(cell[0]));
        };
        if ((cells.size() == kSide || cells.size() == kCells) && std::ranges::all_of(cells, is_one_cell))
            return cells;
    }
    if (const std::size_t colon = bare.text.rfind(':');
        colon != std::string::npos && is_title(bare.text.substr(0, colon)))
        return cells_of({bare.number, bare.text.substr(colon + 1)});
    for (const std::string_view part : words(bare.text, " \t|,;")) {
        if (const std::string_view stray = trim(part, "0123456789.Xx*_-!:/"); !stray.empty())
            throw InputError(bare.number,
                             tr("a cell is a digit or one of {}, not {}", ". X * _ -", in_quotes(stray)));
    }
    throw wrong_count(bare.number, packed.size());
}

}  // namespace fruitdrop::sudoku
