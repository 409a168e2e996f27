#include "base/importer.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/file_kinds.hpp"

namespace fruitdrop {
namespace {

bool is_mark(char c, std::string_view marks) {
    return c == '.' || marks.find(c) != std::string_view::npos;
}

/// A cell may have a typing mistake in its middle, but a date or a time is not a cell.
bool looks_like_cell(std::string_view field, std::string_view marks) {
    field = trim(field, "-");
    return !field.empty() && is_mark(field.front(), marks) && is_mark(field.back(), marks) &&
           !has_any(field, has_letter(field) ? " " : " -/:");
}

/// Recognises what programs write for a missing number, and letters that people type for 0, 1 or empty.
bool stands_for_cell(std::string_view word) {
    static const std::set<std::string> values{"nan", "na",       "n/a",  "null", "none",
                                              "inf", "infinity", "true", "false"};
    return word.starts_with('#') || values.contains(to_lower(trim(word, "-<>"))) ||
           trim(word, "0123456789.OolIXx").empty();
}

/// Returns whether the line is a row of `width` cells, allowing for some typing mistakes.
bool resembles_row(std::string_view text, char separator, std::size_t width, std::string_view marks) {
    if (separator == kNoSeparator && find_separator(text) != kNoSeparator) return false;
    const Fields fields = cut_fields(text, separator);
    std::size_t cells = 0;
    std::size_t slips = 0;
    for (const std::string& field : fields) {
        const bool is_word = fields.size() > 1 && field.size() > 1 && !mixes_case(field) &&
                             std::ranges::all_of(field, is_letter);
        if (!field.empty()) ++(looks_like_cell(field, marks) && !is_word ? cells : slips);
    }
    // A lost separator joins two fields. "Level 1" is a title, though, above rows of three.
    const std::size_t reach = fields.size() + (separator == ' ' ? 0 : 1);
    return cells > 0 && (cells + 1 >= width || (cells >= slips && reach >= width));
}

/// Sums up the rows that have been read so far, which lie below the line that is being judged.
struct RowsBelow {
    std::string marks;
    /// A mistyped row might use these marks, which in a grid of letters are all the letters of that case.
    std::string likely_marks{};
    char separator = kNoSeparator;
    std::size_t width = 0;

    void add(const std::string& text, const Row& row) {
        for (const std::string& cell : row.cells) {
            if (cell.size() == 1 && has_letter(cell) && !is_mark(cell[0], marks)) marks += cell;
        }
        const char* alphabet =
            to_lower(text) == text ? "abcdefghijklmnopqrstuvwxyz" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        likely_marks = has_letter(text) && !has_any(text, kDigits) ? alphabet : marks;
        separator = find_separator(text);
        width = row.cells.size();
    }

    [[nodiscard]] bool take_as_title(const std::string& text, const std::string& above) const {
        // Rows of letters read as words, but two lines of a title seldom have the same length and case.
        const bool is_twin = text.size() == above.size() && has_letter(above) && !mixes_case(above + text);
        return width > 0 && !is_twin && is_title(text, marks) &&
               !resembles_row(text, separator, width, likely_marks);
    }

    [[nodiscard]] bool take_as_row(const std::string& text) const {
        return width == 0 || (cut_fields(text).size() == width && trim(text, marks + " \t,;").empty());
    }
};

/// Returns the sides that a line such as "15", "4 3" or "4x3" states.
std::vector<std::size_t> sides_in(std::string_view text) {
    std::vector<std::size_t> sides;
    for (const std::string_view word : words(text, " \t,;xX")) {
        sides.push_back(to_number<std::size_t>(word).value_or(0));
        if (sides.size() > 2 || sides.back() < 2 || word.size() > 2 || word.starts_with('0')) return {};
    }
    return sides;
}

/// Returns how many lines apart the closest rows are, which is 2 in a double-spaced file.
int spacing_of(std::span<const Row> rows) {
    int spacing = rows.back().line - rows.front().line;
    for (std::size_t i = 1; i < rows.size(); ++i)
        spacing = std::min(spacing, rows[i].line - rows[i - 1].line);
    return spacing;
}

/// Splits the rows into runs wherever blank lines, comments or rulings come between them.
std::vector<std::span<const Row>> cut_at_gaps(std::span<const Row> rows) {
    const int spacing = spacing_of(rows);
    std::vector<std::span<const Row>> runs;
    for (std::size_t start = 0, end = 1; end <= rows.size(); ++end) {
        if (end < rows.size() && rows[end].line - rows[end - 1].line == spacing) continue;
        runs.push_back(rows.subspan(start, end - start));
        start = end;
    }
    return runs;
}

/// Returns the rows' width. Refuses ragged rows and names the odd one, even when it comes first.
std::size_t common_width(std::span<const Row> rows) {
    const bool is_top_odd = rows.size() > 2 && rows[1].cells.size() == rows.back().cells.size();
    const std::size_t width = rows[is_top_odd ? 1 : 0].cells.size();
    for (const Row& row : rows) {
        if (row.cells.size() != width)
            throw InputError(row.line,
                             tr("ragged rows: this one is {} wide, not {}", row.cells.size(), width));
    }
    return width;
}

/// A section holds the rows from one heading to the next.
struct Section {
    Block rows;
    Line size;
};

/// Drops comments, rulings and empty lines. A list of lists on one line gives a line for each row.
std::vector<Line> bare_lines(std::span<const Line> lines) {
    std::vector<Line> bare;
    for (const Line& line : lines) {
        const bool is_nested = trim(line.text).starts_with("[[") && !has_any(line.text, "#");
        // The double bracket of a nested list starts a new board, just as a title does.
        if (is_nested && !bare.empty()) bare.push_back({line.number, "next board"});
        for (const std::string_view part : split(line.text, is_nested ? "]" : "")) {
            const std::string text = bare_text(is_nested ? trim(part, kPadding) : part);
            // A Markdown table must have a header, if only a blank one.
            if (is_ruling(text) && bare.size() == 1 && trim(bare.back().text, "| ").empty()) bare.pop_back();
            if (!is_ruling(text) && !trim(text, " ").empty()) bare.push_back({line.number, text});
        }
    }
    return bare;
}

/// Works from the bottom up, since only the rows under a line show whether it is a heading.
std::vector<Section> cut_sections(std::span<const Line> lines, std::string_view marks) {
    const auto is_words = [&](const Line& line) { return is_blank(line.text) || is_title(line.text, marks); };
    const auto first = std::ranges::find_if_not(lines, is_words);
    const bool states_sizes = first != lines.end() && !sides_in(first->text).empty();
    std::vector<Section> sections;
    bool is_over_heading = true;
    RowsBelow below{std::string(marks)};
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        const Line above = line + 1 != lines.rend() ? line[1] : Line{};
        // Between two rows, a line of one or two numbers is more likely a row that is cut short.
        const bool is_size = !is_over_heading && !sides_in(line->text).empty() &&
                             !below.take_as_row(line->text) &&
                             (states_sizes || above.number + 1 < line->number || is_words(above));
        if (is_size) sections.back().size = *line;
        if (is_size || below.take_as_title(line->text, above.text)) {
            is_over_heading = true;
            continue;
        }
        if (std::exchange(is_over_heading, false)) sections.emplace_back();
        const Row& row = sections.back().rows.emplace_back(Row{line->number, cut_fields(line->text)});
        if (!row.is_blank()) below.add(line->text, row);
    }
    // Blank records above a title are no board.
    if (sections.size() > 1 && std::ranges::all_of(sections.back().rows, &Row::is_blank)) sections.pop_back();
    std::ranges::reverse(sections);
    for (Section& section : sections) std::ranges::reverse(section.rows);
    return sections;
}

/// Each run of rows is a board, unless the gaps set only single rows apart or the stated size takes in them
/// all.
void add_boards(const Section& section, std::vector<Block>& boards) {
    const Block& all = section.rows;
    const Line& size = section.size;
    const std::vector<std::size_t> sides = sides_in(size.text);
    const auto has_size = [&](std::span<const Row> rows) {
        return !sides.empty() && std::ranges::is_permutation(std::array{sides.front(), sides.back()},
                                                             std::array{rows[0].cells.size(), rows.size()});
    };
    std::vector<std::span<const Row>> runs = cut_at_gaps(all);
    if (std::ranges::count_if(runs, [](auto run) { return run.size() > 1; }) < 2 || has_size(all))
        runs = {all};
    // A single number that is neither the side nor the count of boards was a row that is cut short.
    const bool is_count = sides == std::vector{runs.size()};
    if (sides.size() == 1 && !is_count && sides[0] != all.back().cells.size())
        common_width(Block{{size.number, cut_fields(size.text)}, all.front(), all.back()});
    for (const std::span<const Row> rows : runs) {
        const std::size_t width = common_width(rows);
        if (!sides.empty() && !has_size(rows) && !is_count)
            throw InputError(size.number, tr("the grid is {}x{}, not the size that is given above it", width,
                                             rows.size()));
        // Oblongs that differ in height, or together make a square, may well be the parts of one board.
        const std::size_t top_height = runs[0].size();
        if (rows.data() != all.data() && width == all[0].cells.size() &&
            (all.size() == width ||
             (rows.size() != top_height && rows.size() != width && top_height != width)))
            throw InputError(rows[0].line,
                             tr("another board may start here; put a title above it, or take the gap out"));
        boards.emplace_back(rows.begin(), rows.end());
    }
}

/// A filler is a row of blank fields or dashes, which may be empty cells or only a spacer.
bool is_filler(const Row& row) {
    return row.is_blank() ||
           std::ranges::all_of(row.cells, [](const std::string& cell) { return cell == "-"; });
}

/// A filler counts as a row only if the other rows write their empty cells in the same way.
bool marks_empty_cells_like(const Block& rows, const Row& filler) {
    return std::ranges::any_of(
        rows, [&](const Row& row) { return std::ranges::count(row.cells, filler.cells[0]) > 0; });
}

/// Gaps that cut a board into equal bands belong to it. Any other gap may be where a short board ended.
bool has_odd_gap(std::span<const Row> rows) {
    const auto runs = cut_at_gaps(rows);
    return std::ranges::any_of(runs, [&](auto run) { return run.size() != runs.front().size(); });
}

}  // namespace

bool Row::is_blank() const {
    return std::ranges::all_of(cells, &std::string::empty);
}

bool is_title(std::string_view text, std::string_view marks) {
    constexpr int kShortestBoard = 4;
    constexpr int kMostFigures = 40;
    if (trim(text, "0123456789. \t,;|").empty()) return false;
    const std::string kinds = to_lower(marks);
    const auto is_no_letter = [&](char32_t c) {
        return c < 0x80 && (!is_letter(static_cast<char>(c)) || is_mark(static_cast<char>(c), kinds));
    };
    std::set<char32_t> letters;
    int cells = 0;
    int other_words = 0;
    int run_of_cells = 0;
    for (const std::string_view word : words(text, " \t,;|")) {
        if (looks_like_cell(word, marks) || stands_for_cell(word)) {
            ++cells;
            if (++run_of_cells == kShortestBoard) return false;
            continue;
        }
        std::u32string own = utf8::utf8to32(to_lower(plain_number(word)));
        std::erase_if(own, is_no_letter);
        letters.insert(own.begin(), own.end());
        other_words += own.empty() && word != "-" ? 0 : 1;
        if (!own.empty()) run_of_cells = 0;
    }
    // Among cells or blank fields, a single letter is a typing mistake or a mark for an empty cell.
    const bool is_among_cells = cells > 0 || std::ranges::count(cut_fields(text), std::string()) > 0;
    return letters.size() > (is_among_cells ? 1U : 0U) && other_words >= cells &&
           std::ranges::count_if(text, [](char c) { return is_mark(c, kDigits); }) <= kMostFigures;
}

std::vector<Block> import_blocks(std::span<const Line> lines, std::string_view marks,
                                 void (*drop_margin)(Block& rows, bool starts_with_spacer)) {
    std::vector<Block> boards;
    for (Section& section : cut_sections(bare_lines(lines), marks)) {
        const Row& top = section.rows.front();
        const auto above = std::ranges::lower_bound(lines, top.line - 1, {}, &Line::number);
        const bool is_under_text = !is_blank(above->text) && has_any("\t,;", {&above->text.back(), 1});
        drop_margin(section.rows, top.is_blank() && is_under_text);
        if (!section.rows.empty()) add_boards(section, boards);
    }
    if (boards.empty()) throw InputError(tr("there is no grid"));
    return boards;
}

InputError second_board(const Block& rows) {
    return {rows.front().line, tr("another board starts here; give one board, with no gap between its rows")};
}

std::optional<Line> SquareImporter::bare_row(const Line& line) {
    constexpr std::size_t kPackedRow = 9;
    if (line.text.starts_with(kSavedGameName)) refuse_foreign(line.text);
    const Line bare{line.number, bare_text(line.text)};
    // Of the game's own file, only the start: line holds a board.
    static const std::set<std::string> details{"variant", "seed", "moves", "redo"};
    const bool is_detail =
        has_any(bare.text, ":") && details.contains(to_lower(trim(split(bare.text, ":").front())));
    if (is_detail || trim(bare.text, " ").empty()) {
        end_if_whole_before(line.number + 1);
        return std::nullopt;
    }
    // A row of an .sdx may be all of cells such as u8.
    if (!is_title(bare.text, "0123456789u") ||
        resembles_row(bare.text, find_separator(bare.text), kPackedRow, kDigits))
        return bare;
    end_board();
    title_ = bare;
    return std::nullopt;
}

bool SquareImporter::take_number(std::string_view text) {
    constexpr std::size_t kLongest = 7;
    const auto numbers = words(trim(text, ") ."), " \t,;xX");
    // Past the first board, a longer number is more likely a row that was cut short.
    if (text.size() > kLongest || numbers.empty() || numbers.size() > 2 ||
        numbers.front() != numbers.back() || !to_number<unsigned>(numbers.front()) ||
        (visited_ > 0 && numbers.front().size() > 2))
        return false;
    end_board();
    return true;
}

void SquareImporter::end_if_whole_before(int line) {
    if (!rows_.empty() && rows_.size() == rows_[0].cells.size() &&
        line - rows_.back().line > spacing_of(rows_))
        end_board();
}

void SquareImporter::add(Row row) {
    end_if_whole_before(row.line);
    if (is_filler(row) && rows_.empty()) {
        if (fillers_above_.size() < row.cells.size()) fillers_above_.push_back(std::move(row));
        return;
    }
    if (is_filler(row) && !marks_empty_cells_like(rows_, row)) return;
    const std::size_t side = row.cells.size();
    if (!rows_.empty() && side != rows_[0].cells.size())
        throw InputError(row.line, tr("ragged rows: this one is {} wide, and line {} is {}", side,
                                      rows_[0].line, rows_[0].cells.size()));
    rows_.push_back(std::move(row));
    // Fillers as the fourth and eighth rows are only the spacers between three bands of three rows.
    if (rows_.size() == 9 && is_filler(rows_[3]) && is_filler(rows_[7])) {
        rows_.erase(rows_.begin() + 7);
        rows_.erase(rows_.begin() + 3);
    }
    // With a filler at both ends of a board, either could be the gap. The top one is taken as a row only if
    // it is the file's first line or has another filler above it.
    if (rows_.size() == side && is_filler(rows_.back()) && !fillers_above_.empty()) {
        const int top = fillers_above_.back().line;
        if (fillers_above_.size() == 1 && top > 1)
            throw InputError(top, tr("this line could be the top row or a gap; write 0 for each empty cell"));
        rows_.pop_back();
        return end_board();
    }
    // Only the next line shows whether an odd gap was the end of a short board.
    if (rows_.size() > side || (rows_.size() == side && !has_odd_gap(rows_))) end_board();
}

void SquareImporter::add_whole(Row row) {
    end_board();
    rows_.push_back(std::move(row));
    end_board();
}

void SquareImporter::end_board() {
    Block rows = std::exchange(rows_, {});
    Block fillers = std::exchange(fillers_above_, {});
    if (rows.empty()) return;
    const std::size_t side = rows.front().cells.size();
    for (; rows.size() < side && !fillers.empty() && marks_empty_cells_like(rows, fillers.back());
         fillers.pop_back())
        rows.insert(rows.begin(), fillers.back());
    if (rows.size() != side && rows.size() > 1) {
        const std::size_t count = has_odd_gap(rows) ? cut_at_gaps(rows).front().size() : rows.size();
        throw InputError(rows[count - 1].line, tr("the board ends after {} of its {} rows", count, side));
    }
    take_board(rows);
    ++visited_;
}

void SquareImporter::finish() {
    end_board();
    if (visited_ > 0) return;
    if (title_.number == 0) throw InputError(tr("there is no grid"));
    throw InputError(title_.number,
                     tr("there is no grid, only words such as {}", in_quotes(trim(title_.text, kPadding))));
}

void SquareImporter::read(std::FILE* stream) {
    read_by_line(
        stream, [&](const Line& line) { take(line); }, [&] { finish(); });
}

void SquareImporter::read(std::span<const Line> lines, std::size_t most) {
    for (const Line& line : lines) {
        if (visited_ < most) take(line);
    }
    if (visited_ < most) finish();
}

}  // namespace fruitdrop
