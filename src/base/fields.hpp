// One line to its fields, less what people, spreadsheets and web pages put around them.
#pragma once

#include "base/strings.hpp"

namespace fruitdrop {

/// What a spreadsheet adds to a line to give every record the same number of fields.
inline constexpr std::string_view kPadding = " \t,;";
inline constexpr char kNoSeparator = '\0';

using Fields = std::vector<std::string>;

/// Less its comment, quotes and list brackets, and with box drawing as | - and +. A Markdown fence and a
/// spreadsheet's sep= line come out empty.
std::string bare_text(std::string_view line);

/// Whether the line holds nothing but padding.
bool is_blank(std::string_view text);

/// Dashes, with perhaps the corners and joints of a frame.
bool is_ruling(std::string_view text);

/// Data tools write the whole number 3 as 3.0 or 3E+00. Any other field is left as it is.
std::string plain_number(std::string_view field);

char find_separator(std::string_view text);

/// A blank field is kept, and 3.0 is 3. With no separator, each character is a field.
Fields cut_fields(std::string_view text, char separator);
/// By the line's own separator.
Fields cut_fields(std::string_view text);

}  // namespace fruitdrop
