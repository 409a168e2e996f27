// Lines to fields, for every game's grids: what people, spreadsheets and web pages put around the cells.
// What a cell means is left to the game. docs/game-file.md lists the spellings.
#pragma once

#include <span>

#include "base/errors.hpp"
#include "base/lines.hpp"

namespace fruitdrop {

/// What a spreadsheet adds to a line to give every record the same number of fields.
inline constexpr std::string_view kPadding = " \t,;";
inline constexpr char kNoSeparator = '\0';

using Fields = std::vector<std::string>;

/// Less its comment, quotes and list brackets, and with box drawing as | - and +. A Markdown fence and a
/// spreadsheet's sep= line come out empty.
std::string bare_text(std::string_view line);

/// Whether the line holds nothing but padding.
bool is_blank(const Line& line);

/// Dashes, with perhaps the corners and joints of a frame.
bool is_ruling(std::string_view text);
/// A ruling that its joints tell from a row of dashes.
bool is_table_ruling(std::string_view text);

/// Words, such as "Grid 01" or a table's header. A line that is mostly figures is data, if perhaps mistyped.
bool is_title(std::string_view text);

/// For a file with no cells. Names the line that was taken for a title, if one was.
InputError no_grid(const Line& title);

/// Whether `fields` are as many as a row of numbers has, and too like one to be a title.
bool resembles_row(const Fields& fields, std::size_t width);

bool is_numeric(std::string_view text);

/// Decided for the whole grid, since a row with one cell does not show whether its tabs part fields.
char find_separator(std::span<const Line> lines);

/// A blank field is kept, and 3.0 is 3. With no separator, each character is a field.
Fields cut_fields(std::string_view text, char separator);
/// By the line's own separator.
Fields cut_fields(const Line& line);

}  // namespace fruitdrop
