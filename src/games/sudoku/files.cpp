#include "games/sudoku/files.hpp"

#include <algorithm>

#include "base/join.hpp"
#include "games/sudoku/cells.hpp"

namespace fruitdrop::sudoku {
namespace {

Grid grid_in(const Block& rows) {
    std::string cells;
    for (const Row& row : rows) {
        for (const std::string& cell : row.cells) cells += cell.empty() ? "." : cell;
    }
    return grid_of(cells);
}

bool has_clash(const Grid& grid) {
    for (Index cell = 0; cell < kCells; ++cell) {
        if (conflicts(grid, cell)) return true;
    }
    return false;
}

/// Returns whether nine rows start with a table's column numbers, which clash with the cells under them.
bool starts_with_header(Block rows, const Row& last) {
    rows.push_back(last);
    const std::string top = join(rows.front().cells, "");
    return (top == "012345678" || top == "123456789") && has_clash(grid_in(rows));
}

/// Returns the name in a line such as [State], in lower case.
std::optional<std::string> section_of(std::string_view line) {
    const std::string_view text = trim(line, kPadding);
    if (!text.starts_with('[') || !text.ends_with(']')) return std::nullopt;
    if (std::ranges::count_if(text, is_digit) > 1 && !is_title(text)) return std::nullopt;
    return to_lower(trim(text, "[] "));
}

class Reader final : public SquareImporter {
public:
    explicit Reader(std::function<void(const Grid&)> visit) : visit_(std::move(visit)) {}

private:
    void take(const Line& line) override {
        const Line bare{line.number, bare_text(line.text)};
        if (const std::optional<std::string> section = section_of(bare.text)) return start_section(*section);
        if (is_outside_puzzle(bare)) return;
        const std::vector<std::string> puzzles = whole_puzzles(line);
        for (const std::string& puzzle : puzzles) add_whole({line.number, {puzzle}});
        // A lone digit keeps its blank fields, which may make it a row.
        const std::string_view text = trim(bare.text, kPadding);
        if (!puzzles.empty() || !bare_row(line) || take_number(text.size() > 1 ? text : bare.text)) return;
        const Row row{line.number, cells_of(bare)};
        if (row.cells.size() == kCells) add_whole(row);
        if (row.cells.size() != kSide) return;
        if (open_rows().size() == kSide - 1 && starts_with_header(open_rows(), row))
            open_rows().erase(open_rows().begin());
        add(row);
    }

    void take_board(const Block& rows) override {
        if (rows.size() == 1 && rows[0].cells.size() == kSide)
            throw InputError(rows[0].line, tr("the board ends after {} of its {} rows", 1, kSide));
        visit_(grid_in(rows));
    }

    void start_section(const std::string& name) {
        end_board();
        cells_to_skip_ = name == "state" || name == "solution" ? kCells : 0;
        in_notes_ = has_puzzle_section_ && cells_to_skip_ == 0 && !name.starts_with("puzzle");
        has_puzzle_section_ |= name == "puzzle";
    }

    /// [State] and [Solution] hold one grid, which is no new puzzle. The other sections of an .sdk hold
    /// notes.
    bool is_outside_puzzle(const Line& bare) {
        const auto cells = static_cast<std::size_t>(std::ranges::count_if(bare.text, [](char c) {
            return has_any("0123456789.Xx*_", {&c, 1});
        }));
        if (cells_to_skip_ == 0) return in_notes_ && cells != kSide && cells != kCells;
        if (!is_ruling(bare.text)) cells_to_skip_ -= std::min(cells_to_skip_, cells);
        return true;
    }

    std::function<void(const Grid&)> visit_;
    std::size_t cells_to_skip_ = 0;
    bool has_puzzle_section_ = false;
    bool in_notes_ = false;
};

Grid first_in(std::span<const Line> lines) {
    std::optional<Grid> first;
    Reader([&](const Grid& puzzle) { first = first.value_or(puzzle); }).read(lines, 1);
    return *first;
}

}  // namespace

void for_each_puzzle(std::FILE* stream, const std::function<void(const Grid&)>& visit) {
    Reader(visit).read(stream);
}

bool looks_like_sudoku(std::string_view text) {
    // No puzzle with fewer than 17 givens has exactly one solution.
    constexpr int kFewestGivens = 17;
    try {
        const Grid grid = read_first(text);
        return !has_any(trim(text), "\r\n") || (!has_clash(grid) && filled_count(grid) >= kFewestGivens);
    } catch (const InputError&) {
        return false;
    }
}

Grid read_first(std::string_view text) {
    return first_in(read_lines(text));
}

Collection read_collection(std::string_view text) {
    Collection collection;
    try {
        Reader([&](const Grid& puzzle) {
            collection.puzzles.push_back(puzzle);
        }).read(read_lines(text), SIZE_MAX);
    } catch (const InputError& error) {
        collection.problem = error.what();
    }
    return collection;
}

Grid read_progress(std::string_view text) {
    std::vector<Line> lines = read_lines(text);
    int puzzles = 0;
    for (auto line = lines.begin(); line != lines.end() && puzzles < 2; ++line) {
        if (section_of(line->text) == "puzzle") ++puzzles;
        if (section_of(line->text) != "state") continue;
        const auto top =
            std::find_if(line + 1, lines.end(), [](const Line& next) { return !is_blank(next.text); });
        if (top != lines.end() && !section_of(top->text)) return first_in({line + 1, lines.end()});
    }
    // Without its u, a digit that the player placed in an .sdx is read like a given.
    for (Line& line : lines) line.text = replace_all(" " + line.text, " u", " ").substr(1);
    return first_in(lines);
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
