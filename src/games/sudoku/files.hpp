// The files in which players exchange Sudoku puzzles. docs/player/sudoku.md lists them.
#pragma once

#include "base/lines.hpp"
#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Visits each puzzle as it is read, so the file's length does not matter. Throws InputErrors that name
/// the line.
void for_each_puzzle(std::FILE* stream, const std::function<void(const Grid&)>& visit);

/// Returns whether `text` holds a Sudoku, and could not be meant as another game's grid.
bool looks_like_sudoku(std::string_view text);

Grid read_first(std::string_view text);

struct Collection {
    std::vector<Grid> puzzles;
    /// Says why the rest of the file was not read, and is empty if all of it was.
    std::string problem{};
};
Collection read_collection(std::string_view text);

/// Reads the first puzzle with the digits that a player has placed, from a [State] section or an .sdx.
Grid read_progress(std::string_view text);

/// Writes the grid as 81 characters, with a dot for an empty cell.
std::string write_line(const Grid& grid);
/// Writes the grid as nine lines of nine characters, with a dot for an empty cell.
std::string write_rows(const Grid& grid);

}  // namespace fruitdrop::sudoku
