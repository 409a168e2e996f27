#include "puzzles/sudoku/files.hpp"

#include <algorithm>
#include <utility>

#include "formats/errors.hpp"
#include "text/strings.hpp"

namespace fruitdrop::sudoku {
namespace {

constexpr std::string_view kCellCharacters = "123456789.0Xx*_";
constexpr std::string_view kSeparators = " \t|!,;\"";

InputError cut_short(int line, std::size_t rows) {
    return {line, tr("the puzzle ends after {} of its 9 rows", rows)};
}

bool is_ruling(std::string_view text) {
    return has_any(text, "-=") && text.find_first_not_of("-=+*|!.:' \t") == std::string_view::npos;
}

/// A whole puzzle may have a name, a rating or its solution after it. Otherwise separators mean nothing.
std::string cells_of(std::string_view text) {
    const std::vector<std::string_view> fields = words(text, kSeparators);
    std::string cells;
    for (const std::string_view field : fields) {
        if (cells.size() == kCells && fields.front().size() == kCells) break;
        cells += field;
    }
    return cells;
}

}  // namespace

std::optional<Grid> Reader::take(const Line& line) {
    const std::string_view text = without_comment(line.text);
    if (text.starts_with('[') && text.ends_with(']')) {
        expect_no_rows();
        skipping_ = to_lower(text) != "[puzzle]";
        return std::nullopt;
    }
    if (skipping_ || is_ruling(text)) return std::nullopt;
    const std::string cells = cells_of(text);
    if (cells.empty() || to_lower(cells.substr(0, 6)) == "puzzle") {
        after_gap_ |= trim(line.text).empty();
        return std::nullopt;
    }
    return take_cells(line.number, cells);
}

std::optional<Grid> Reader::take_cells(int line, const std::string& cells) {
    if (const std::size_t stray = cells.find_first_not_of(kCellCharacters); stray != std::string::npos)
        throw InputError(
            line, tr("a cell is a digit or one of {}, not {}", ". X * _", in_quotes(cells.substr(stray))));
    if (cells.size() != kSide && cells.size() != kCells)
        throw InputError(line, tr("a line has 9 or 81 cells, not {}", cells.size()));
    if (cells.size() == kCells) expect_no_rows();
    check_gap();

    std::ranges::transform(cells, grid_.begin() + rows_ * kSide,
                           [](char cell) { return static_cast<Digit>(is_digit(cell) ? cell - '0' : 0); });
    rows_ = (rows_ + cells.size() / kSide) % kSide;
    last_row_line_ = line;
    if (rows_ != 0) return std::nullopt;
    any_ = true;
    return grid_;
}

/// Blank lines may part all of a puzzle's rows, or its three bands. Any other shows a puzzle cut short.
void Reader::check_gap() {
    const bool gap = std::exchange(after_gap_, false);
    if (rows_ == 0) spacing_ = 0;
    if (gap && spacing_ == 0 && (rows_ == 1 || rows_ == 3)) {
        spacing_ = rows_;
        first_gap_line_ = last_row_line_;
    }
    const bool expected = spacing_ != 0 && rows_ % spacing_ == 0;
    if (gap && !expected) expect_no_rows();
    if (expected && !gap) throw cut_short(first_gap_line_, spacing_);
}

void Reader::expect_no_rows() const {
    if (rows_ != 0) throw cut_short(last_row_line_, rows_);
}

void Reader::finish() const {
    expect_no_rows();
    if (!any_) throw InputError(tr("there is no grid"));
}

void for_each_puzzle(std::FILE* stream, const std::function<void(const Grid&)>& visit) {
    Reader reader;
    for_each_line(stream, [&](const Line& line) {
        if (const std::optional<Grid> puzzle = reader.take(line)) visit(*puzzle);
    });
    reader.finish();
}

bool shows_itself(std::string_view text) {
    // No puzzle with fewer has one solution.
    constexpr int kFewestGivens = 17;
    try {
        const Grid grid = read_first(text);
        bool clashes = false;
        for (Index cell = 0; cell < kCells; ++cell) clashes |= conflicts(grid, cell);
        return !has_any(trim(text), "\r\n") || (!clashes && filled_count(grid) >= kFewestGivens);
    } catch (const InputError&) {
        return false;
    }
}

Grid read_first(std::string_view text) {
    Reader reader;
    for (const Line& line : read_lines(text)) {
        if (const std::optional<Grid> grid = reader.take(line)) return *grid;
    }
    reader.finish();
    return {};
}

std::string write_line(const Grid& grid) {
    std::string text(kCells, '.');
    std::ranges::transform(grid, text.begin(),
                           [](Digit digit) { return digit == 0 ? '.' : static_cast<char>('0' + digit); });
    return text;
}

std::string write_rows(const Grid& grid) {
    std::string text = write_line(grid);
    for (std::size_t end = kCells; end > 0; end -= kSide) text.insert(end, "\n");
    return text;
}

}  // namespace fruitdrop::sudoku
