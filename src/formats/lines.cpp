#include "formats/lines.hpp"

#include <utf8.h>

#include "formats/errors.hpp"
#include "text/strings.hpp"

namespace fruitdrop {

std::vector<Line> read_lines(std::string_view bytes) {
    constexpr std::string_view kByteOrderMark = "\uFEFF";
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());

    std::vector<Line> lines;
    const std::string text = replace_all(bytes, "\r\n", "\n");
    for (const std::string_view line : split(text, "\r\n")) {
        const int number = static_cast<int>(lines.size()) + 1;
        if (!utf8::is_valid(line.begin(), line.end()) || line.find('\0') != std::string_view::npos) {
            throw InputError(number, tr("not UTF-8 text; save the file as UTF-8"));
        }
        // Text copied from a web page has no-break spaces.
        lines.push_back({number, replace_all(line, "\u00A0", " ")});
    }
    return lines;
}

}  // namespace fruitdrop
