// Bytes to numbered lines of text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fruitdrop {

struct Line {
    int number = 0;
    std::string text;
};

/// Takes any line ending and a byte-order mark. Refuses what is not UTF-8 text.
std::vector<Line> read_lines(std::string_view bytes);

}  // namespace fruitdrop
