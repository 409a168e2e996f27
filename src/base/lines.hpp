// Bytes to numbered lines of text. Each reader takes any line ending and a byte-order mark, and refuses
// what is not UTF-8 text.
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

std::vector<Line> read_lines(std::string_view bytes);

/// Trimmed, and without blank lines, # comments or Markdown fences.
std::vector<Line> content_lines(std::string_view bytes);

/// For a file of any length, whose lines are at most 64 KiB. Each is visited as soon as it has been read.
void for_each_line(std::FILE* stream, const std::function<void(const Line&)>& visit);

}  // namespace fruitdrop
