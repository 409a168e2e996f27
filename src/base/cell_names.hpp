// Cells named as on a chessboard.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

std::string cell_name(Cell cell);
std::vector<std::string> cell_names(std::span<const Cell> cells);
std::optional<Cell> find_cell(std::string_view name);

}  // namespace fruitdrop
