// Which lines are the rows of a grid of fruit.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/fields.hpp"

namespace fruitdrop {

inline constexpr std::string_view kEmptyMark = ".";
inline constexpr std::string_view kZeroBasedEmptyMark = "-1";

struct Row {
    int line = 0;
    /// A blank field is given as kEmptyMark.
    std::vector<std::string> cells;
};

/// A row for each line, less the blank ones. A spreadsheet's blank records above the fruit are empty rows.
std::vector<Row> cut_rows(std::span<const Line> lines);

/// Whether `first` was meant as the top row of the grid `rest`, rightly typed or not, and so is no title.
bool could_be_row(const Line& first, std::span<const Line> rest);

}  // namespace fruitdrop
