#include "games/sudoku/sudoku.hpp"

#include "games/sudoku/files.hpp"
#include "games/sudoku/generator.hpp"
#include "games/sudoku/solver.hpp"

namespace fruitdrop::sudoku {
namespace {

Position start_of(const Grid& givens) {
    const std::vector<Grid> found = solutions(givens, 2);
    if (found.empty()) throw InputError(tr("this puzzle has no solution; the Sudoku designer can open it"));
    if (found.size() > 1)
        throw InputError(tr("this puzzle has several solutions; the Sudoku designer can open it"));
    if (found.front() == givens) throw InputError(tr("this board is already solved"));
    return {givens, found.front(), givens};
}

void make(Position& position, const Edit& edit) {
    const Index cell = edit.cell;
    if (edit.type == Edit::Type::Mark) position.marks[cell] ^= only(edit.digit);
    if (edit.type == Edit::Type::Strike) position.struck[cell] ^= only(edit.digit);
    if (edit.type == Edit::Type::Color) position.colors[cell] = edit.digit;
    if (edit.type != Edit::Type::Write) return;
    if (edit.digit == 0 && position.grid[cell] == 0) position.marks[cell] = position.struck[cell] = 0;
    position.grid[cell] = edit.digit;
}

}  // namespace

Candidates Position::candidates() const {
    Candidates left = candidates_of(grid);
    std::ranges::transform(left, struck, left.begin(), without);
    return left;
}

const std::vector<Option>& Rules::options() {
    static const std::vector<Option> options{{.key = "level",
                                              .values = {"easy", "medium", "hard", "expert"},
                                              .usual = "easy",
                                              .daily_values = {"easy", "medium", "hard", "expert"}}};
    return options;
}

Position Rules::deal(const Variant& variant, std::uint64_t seed) {
    return start_of(generate(static_cast<Difficulty>(options().front().index_of(variant.at(0))), seed));
}

Opened<Position> Rules::open(std::string_view text, const OpenOptions& wanted) {
    const Position start = read_start(text);
    const Grid progress = read_progress(text);
    std::string moves;
    for (Index cell = 0; cell < kCells; ++cell) {
        if (progress[cell] == 0 || progress[cell] == start.givens[cell]) continue;
        if (start.givens[cell] != 0) throw InputError(tr("the [State] section changes a given digit"));
        moves += write_move({{cell, Edit::Type::Write, progress[cell]}}) + " ";
    }
    Origin origin{.variant = {kOwn}};
    if (read_collection(text).puzzles.size() > 1) origin.source = wanted.source(text, "collection.sdm");
    return {origin, start, moves};
}

std::optional<Position> Rules::after(const Position& position, const Edits& edits) {
    Position next = position;
    for (const Edit& edit : edits) {
        if (position.givens.at(edit.cell) != 0 && edit.type != Edit::Type::Color) return std::nullopt;
        make(next, edit);
    }
    return next == position ? std::nullopt : std::optional(next);
}

std::string Rules::answer_key(const Grid& solution) {
    return "sudoku answer " + write_line(solution);
}

std::string Rules::write_start(const Position& position) {
    return write_line(position.givens);
}

Position Rules::read_start(std::string_view text) {
    return start_of(read_first(text));
}

std::string Rules::write_move(const Edits& edits) {
    std::string text;
    for (const Edit& edit : edits) {
        text += fmt::format("{}r{}c{}{}{}", text.empty() ? "" : ",", row_of(edit.cell) + 1,
                            column_of(edit.cell) + 1, static_cast<char>(edit.type), edit.digit);
    }
    return text;
}

std::optional<Edits> Rules::read_move(std::string_view word) {
    const auto is_place = [](char c) { return c >= '1' && c <= '9'; };
    Edits edits;
    for (const std::string_view part : split(word, ",")) {
        if (part.size() != 6 || part[0] != 'r' || !is_place(part[1]) || part[2] != 'c' ||
            !is_place(part[3]) || !has_any(part.substr(4, 1), "=+-*") || !is_digit(part[5]))
            return std::nullopt;
        edits.push_back({static_cast<Index>(part[1] - '1') * kSide + static_cast<Index>(part[3] - '1'),
                         static_cast<Edit::Type>(part[4]), static_cast<Digit>(part[5] - '0')});
    }
    return edits;
}

const std::vector<Option>& Design::options() {
    static const std::vector<Option> none;
    return none;
}

std::optional<Grid> Design::after(const Grid& grid, const Edits& edits) {
    Grid next = grid;
    for (const Edit& edit : edits) {
        if (edit.type != Edit::Type::Write) return std::nullopt;
        next.at(edit.cell) = edit.digit;
    }
    return next == grid ? std::nullopt : std::optional(next);
}

std::string Design::write_start(const Grid& grid) {
    return write_line(grid);
}

Grid Design::read_start(std::string_view text) {
    return read_first(text);
}

}  // namespace fruitdrop::sudoku
