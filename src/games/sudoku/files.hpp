// The files in which players exchange Sudoku puzzles. docs/player/sudoku.md lists them.
#pragma once

#include "base/lines.hpp"
#include "games/sudoku/grid.hpp"

namespace fruitdrop::sudoku {

/// Visits each puzzle as it is read, so the file's length does not matter. Throws InputErrors that name
/// the line.
void for_each_puzzle(std::FILE* stream, const std::function<void(const Grid&)>& visit);

/// Whether `text` holds a Sudoku, and could not be meant as another game's grid.
bool looks_like_sudoku(std::string_view text);

/// The first puzzle of a file.
Grid read_first(std::string_view text);

struct Collection {
    std::vector<Grid> puzzles;
    /// Why the rest of the file was not read, if it was not.
    std::string problem{};
};
Collection read_collection(std::string_view text);

/// The first puzzle with the digits that a player has placed: those of its [State] section, or of an .sdx.
Grid read_progress(std::string_view text);

/// 81 characters, with a dot for an empty cell.
std::string write_line(const Grid& grid);
/// The same as nine lines.
std::string write_rows(const Grid& grid);

}  // namespace fruitdrop::sudoku
