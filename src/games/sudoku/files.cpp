#include "games/sudoku/files.hpp"

#include <algorithm>

#include "base/fields.hpp"
#include "base/file_kinds.hpp"
#include "base/strings.hpp"
#include "games/sudoku/cells.hpp"

namespace fruitdrop::sudoku {
namespace {

struct Row {
    int line = 0;
    /// Counts the blank lines above it.
    int paragraph = 0;
    std::string cells;

    /// Nine dashes may be a ruling, and nine blank fields a spreadsheet's blank line.
    [[nodiscard]] bool is_doubtful() const { return trim(cells, "- ").empty(); }
};

InputError ends_after(std::span<const Row> rows, std::size_t count) {
    return {rows[count - 1].line, tr("the puzzle ends after {} of its 9 rows", count)};
}

/// Blank lines may part all of a puzzle's rows, or its three bands. Any other shows a puzzle cut short.
void check_gaps(std::span<const Row> rows) {
    std::size_t spacing = 0;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const bool gap = rows[row].paragraph != rows[row - 1].paragraph;
        if (gap && spacing == 0 && (row == 1 || row == 3)) spacing = row;
        const bool expected = spacing != 0 && row % spacing == 0;
        if (gap != expected) throw ends_after(rows, gap ? row : spacing);
    }
}

Grid grid_in(std::span<const Row> rows) {
    std::string cells;
    for (const Row& row : rows.first(kSide)) cells += row.cells;
    return grid_of(cells);
}

bool has_clash(const Grid& grid) {
    for (Index cell = 0; cell < kCells; ++cell) {
        if (conflicts(grid, cell)) return true;
    }
    return false;
}

/// A table's column numbers, which would clash with the cells under them.
bool starts_with_header(std::span<const Row> rows) {
    return rows.size() >= kSide && (rows[0].cells == "012345678" || rows[0].cells == "123456789") &&
           has_clash(grid_in(rows));
}

/// The name in a line such as [State], in lower case.
std::optional<std::string> section_of(std::string_view line) {
    const std::string_view text = trim(line, kPadding);
    if (!text.starts_with('[') || !text.ends_with(']')) return std::nullopt;
    if (std::ranges::count_if(text, is_digit) > 1 && !is_title(text)) return std::nullopt;
    return to_lower(trim(text, "[] "));
}

/// Takes a file a line at a time.
class Reader {
public:
    explicit Reader(std::function<void(const Grid&)> visit) : visit_(std::move(visit)) {}

    void take(const Line& line) {
        const Line bare{line.number, bare_text(line.text)};
        if (const std::optional<std::string> section = section_of(bare.text)) return start_section(*section);
        if (is_aside(bare) || is_saved_detail(bare)) return;
        const std::vector<Grid> puzzles = whole_puzzles(line);
        if (!puzzles.empty()) end_rows();
        for (const Grid& puzzle : puzzles) give(puzzle);
        if (trim(line.text, " ").empty()) ++paragraph_;
        if (puzzles.empty()) take_row(bare);
    }

    void finish() {
        end_rows();
        if (!any_) throw no_grid(title_);
    }

private:
    void start_section(const std::string& name) {
        end_rows();
        aside_cells_ = name == "state" || name == "solution" ? kCells : 0;
        in_notes_ = has_puzzle_section_ && aside_cells_ == 0 && !name.starts_with("puzzle");
        has_puzzle_section_ |= name == "puzzle";
    }

    /// [State] and [Solution] hold one grid, which is no new puzzle. The other sections of an .sdk hold
    /// notes.
    bool is_aside(const Line& bare) {
        const auto cells = static_cast<std::size_t>(std::ranges::count_if(bare.text, [](char c) {
            return has_any("0123456789.Xx*_", {&c, 1});
        }));
        if (aside_cells_ == 0) return in_notes_ && cells != kSide && cells != kCells;
        if (!is_ruling(bare.text)) aside_cells_ -= std::min(aside_cells_, cells);
        return true;
    }

    /// Of the game's own file, only the start: line is a puzzle.
    bool is_saved_detail(const Line& bare) {
        const std::size_t colon = bare.text.find(':');
        if (colon != std::string::npos) {
            const std::string key = to_lower(trim(bare.text.substr(0, colon)));
            in_saved_detail_ = key == "variant" || key == "seed" || key == "moves" || key == "redo";
            return in_saved_detail_;
        }
        // A long list of moves may have been wrapped.
        return in_saved_detail_ && trim(bare.text).starts_with('r');
    }

    void take_row(const Line& bare) {
        const std::string_view text = trim(bare.text, kPadding);
        if (text.empty() || is_ruling(text) || trim(text, "|! ").empty()) {
            // With no digit, it is a row only if it has a mark or a field for each cell.
            const bool dashes = std::ranges::count(text, '-') == kSide && trim(text, "-|! \t,;").empty();
            if (dashes ||
                (!has_any(text, "-=") && cut_fields(bare).size() >= kSide && has_any(bare.text, "\t,;|")))
                add_row({bare.number, paragraph_, std::string(kSide, dashes ? '-' : ' ')});
            return;
        }
        // Some lists start with their count, or number their grids.
        const std::string_view number = trim(text, ").");
        if (rows_.empty() && is_digit(text.front()) && to_number<unsigned>(number) &&
            text.size() < kSide - 1 && (!any_ || number.size() < 3))
            return;
        const std::optional<std::string> cells = cells_of(bare);
        if (cells && cells->size() == kSide) return add_row({bare.number, paragraph_, *cells});
        end_rows();
        if (cells) return give(grid_of(*cells));
        title_ = bare;
    }

    /// A doubtful row counts only where the other rows write their empty cells as it does.
    [[nodiscard]] std::vector<Row> counted_rows() const {
        std::string sure;
        for (const Row& row : rows_) sure += row.is_doubtful() ? "" : row.cells;
        std::vector<Row> rows = rows_;
        std::erase_if(rows, [&](const Row& row) { return row.is_doubtful() && !has_any(sure, row.cells); });
        while (rows.size() > kSide && rows.front().is_doubtful() && !rows.back().is_doubtful())
            rows.erase(rows.begin());
        if (sure.size() == kCells && (any_ || !starts_with_header(rows))) {
            std::erase_if(rows, std::mem_fn(&Row::is_doubtful));
        } else if (rows.size() >= kSide && rows[3].is_doubtful() && rows[7].is_doubtful()) {
            // They part the three bands.
            rows.erase(rows.begin() + 7);
            rows.erase(rows.begin() + 3);
        }
        return rows;
    }

    void add_row(Row row) {
        constexpr std::size_t kMostRowsAndRulings = 32;
        if (rows_.size() == kMostRowsAndRulings) end_rows();
        rows_.push_back(std::move(row));
        const std::vector<Row> rows = counted_rows();
        // Only the next line shows whether a header or a doubtful top row was a row.
        if (!any_ && starts_with_header(rows)) {
            if (rows.size() == kSide) return;
            if (rows.back().paragraph == rows[1].paragraph) rows_.erase(rows_.begin());
        }
        if (rows.size() > kSide || (rows.size() == kSide && !rows.front().is_doubtful())) end_rows();
    }

    void end_rows() {
        if (rows_.empty()) return;
        std::vector<Row> rows = counted_rows();
        rows_.clear();
        if (rows.empty()) return;
        while (rows.size() > kSide && rows.back().is_doubtful()) rows.pop_back();
        check_gaps(rows);
        if (rows.size() != kSide) throw ends_after(rows, rows.size());
        give(grid_in(rows));
    }

    void give(const Grid& puzzle) {
        any_ = true;
        visit_(puzzle);
    }

    std::function<void(const Grid&)> visit_;
    std::vector<Row> rows_;
    Line title_;
    int paragraph_ = 0;
    std::size_t aside_cells_ = 0;
    bool has_puzzle_section_ = false;
    bool in_notes_ = false;
    bool in_saved_detail_ = false;
    bool any_ = false;
};

Grid first_in(std::span<const Line> lines) {
    std::vector<Grid> puzzles;
    Reader reader([&](const Grid& puzzle) { puzzles.push_back(puzzle); });
    for (const Line& line : lines) {
        if (puzzles.empty()) reader.take(line);
    }
    if (puzzles.empty()) reader.finish();
    return puzzles.front();
}

}  // namespace

void for_each_puzzle(std::FILE* stream, const std::function<void(const Grid&)>& visit) {
    Reader reader(visit);
    read_by_line(
        stream, [&](const Line& line) { reader.take(line); }, [&] { reader.finish(); });
}

bool shows_itself(std::string_view text) {
    // No puzzle with fewer has one solution.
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
    Reader reader([&](const Grid& puzzle) { collection.puzzles.push_back(puzzle); });
    try {
        for (const Line& line : read_lines(text)) reader.take(line);
        reader.finish();
    } catch (const InputError& error) {
        collection.problem = error.what();
    }
    return collection;
}

std::optional<Grid> read_progress(std::string_view text) {
    const std::vector<Line> lines = read_lines(text);
    int puzzles = 0;
    for (auto line = lines.begin(); line != lines.end() && puzzles < 2; ++line) {
        if (section_of(line->text) == "puzzle") ++puzzles;
        if (section_of(line->text) != "state") continue;
        const auto end = std::find_if(line + 1, lines.end(),
                                      [](const Line& next) { return section_of(next.text).has_value(); });
        if (!std::all_of(line + 1, end, is_blank)) return first_in({line + 1, end});
    }
    return std::nullopt;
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
