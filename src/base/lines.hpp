// Bytes to numbered lines of text, with any line ending and perhaps a byte-order mark.
#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace fruitdrop {

struct Line {
    int number = 0;
    std::string text;
};

/// Reads the bytes as UTF-8. A stray byte becomes U+FFFD, which does no harm in a name and is no game's cell.
std::string to_text(std::string_view bytes);

std::vector<Line> read_lines(std::string_view bytes);

/// Trimmed, and without blank lines, # comments or Markdown fences.
std::vector<Line> content_lines(std::string_view bytes);

/// For a file of any length, whose lines are at most 64 KiB. `take` has each line as soon as it is read, and
/// `finish` comes last. If either refuses a file of a kind that is known but not read, the message says
/// which.
void read_by_line(std::FILE* stream, const std::function<void(const Line&)>& take,
                  const std::function<void()>& finish);

}  // namespace fruitdrop
