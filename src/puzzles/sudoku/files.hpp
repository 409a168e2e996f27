// The files in which players exchange Sudoku puzzles. docs/sudoku.md lists them.
#pragma once

#include <optional>

#include "formats/lines.hpp"
#include "puzzles/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Takes a file a line at a time, so its length does not matter. Throws InputErrors that name the line.
class Reader {
public:
    /// The puzzle that `line` completes, if it does.
    std::optional<Grid> take(const Line& line);
    /// At the end of the file.
    void finish() const;

private:
    std::optional<Grid> take_cells(int line, const std::string& cells);
    void check_gap();
    void expect_no_rows() const;

    Grid grid_{};
    std::size_t rows_ = 0;
    int last_row_line_ = 0;
    bool after_gap_ = false;
    /// The rows from one blank line to the next in this puzzle, if it has any.
    std::size_t spacing_ = 0;
    int first_gap_line_ = 0;
    bool any_ = false;
    /// Within a section such as [State], which holds a player's progress.
    bool skipping_ = false;
};

/// Visits each puzzle as it is read, so the file's length does not matter.
void for_each_puzzle(std::FILE* stream, const std::function<void(const Grid&)>& visit);

/// Whether `text` holds a Sudoku, and could not be meant as another game's grid.
bool shows_itself(std::string_view text);

/// The first puzzle of a file.
Grid read_first(std::string_view text);

/// 81 characters, with a dot for an empty cell.
std::string write_line(const Grid& grid);
/// The same as nine lines.
std::string write_rows(const Grid& grid);

}  // namespace fruitdrop::sudoku
