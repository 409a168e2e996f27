// Turns bytes into numbered lines of text, whatever the line ending and with or without a byte-order mark.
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

/// Returns the lines trimmed, and leaves out blank lines, # comments and Markdown fences.
std::vector<Line> content_lines(std::string_view bytes);

/// Reads a file of any length, whose lines are at most 64 KiB. `take` gets each line as it is read, and
/// `finish` is called last. If either refuses a file of a known but unread format, the message names it.
void read_by_line(std::FILE* stream, const std::function<void(const Line&)>& take,
                  const std::function<void()>& finish);

}  // namespace fruitdrop
