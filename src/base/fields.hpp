// Cuts a line into fields, without what people, spreadsheets and web pages put around them.
#pragma once

#include "base/strings.hpp"

namespace fruitdrop {

/// A spreadsheet adds these characters to a line to give every record the same number of fields.
inline constexpr std::string_view kPadding = " \t,;";
inline constexpr char kNoSeparator = '\0';

using Fields = std::vector<std::string>;

/// Returns the line without its comment, quotes and list brackets, and with box drawing as | - and +. A
/// Markdown fence and a spreadsheet's sep= line come out empty.
std::string bare_text(std::string_view line);

/// Returns whether the line holds nothing but padding.
bool is_blank(std::string_view text);

/// Returns whether the line is only dashes, with perhaps the corners and joints of a frame.
bool is_ruling(std::string_view text);

/// Turns 3.0 or 3E+00, as data tools write a whole number, into 3. Any other field is left as it is.
std::string plain_number(std::string_view field);

char find_separator(std::string_view text);

/// Blank fields are kept, and 3.0 becomes 3. With no separator, each character is a field.
Fields cut_fields(std::string_view text, char separator);
Fields cut_fields(std::string_view text);

}  // namespace fruitdrop
