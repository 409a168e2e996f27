#include "base/lines.hpp"

#include <utf8.h>

#include <utility>

#include "base/errors.hpp"
#include "base/fields.hpp"
#include "base/file_kinds.hpp"
#include "base/files.hpp"
#include "base/platform.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// `file` is as much of the file's start as is at hand.
Line checked_line(int number, std::string_view bytes, std::string_view file) {
    constexpr std::string_view kByteOrderMark = "\uFEFF";
    // On any line, since files get joined end to end.
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    // A comment is not read, so an author's name in it may be in any encoding.
    const bool is_valid = utf8::is_valid(bytes.begin(), bytes.end());
    if (!is_valid && bytes.starts_with('#')) return {number, "#"};
    if (!is_valid || bytes.find('\0') != std::string_view::npos) {
        refuse_binary(file);
        throw InputError(number, tr("not UTF-8 text; save the file as UTF-8"));
    }
    // Text copied from a web page has no-break spaces.
    return {number, replace_all(bytes, "\u00A0", " ")};
}

}  // namespace

std::vector<Line> read_lines(std::string_view bytes) {
    std::vector<Line> lines;
    const std::string text = replace_all(bytes, "\r\n", "\n");
    for (const std::string_view line : split(text, "\r\n"))
        lines.push_back(checked_line(static_cast<int>(lines.size()) + 1, line, bytes));
    return lines;
}

std::vector<Line> content_lines(std::string_view bytes) {
    std::vector<Line> content;
    for (const Line& line : read_lines(bytes)) {
        const std::string_view text = trim(std::string_view(line.text).substr(0, line.text.find('#')));
        if (!trim(bare_text(text), kPadding).empty()) content.push_back({line.number, std::string(text)});
    }
    return content;
}

void for_each_line(std::FILE* stream, const std::function<void(const Line&)>& visit) {
    constexpr std::size_t kLongestLine = 65536;
    std::string line;
    int number = 1;
    for (int byte = 0, before = 0; (byte = next_byte(stream)) != EOF; before = byte) {
        if (byte == '\n' && before == '\r') continue;
        if (byte == '\n' || byte == '\r') {
            visit(checked_line(number++, line, line));
            line.clear();
        } else {
            if (line.size() == kLongestLine)
                throw InputError(number, tr("longer than the limit of {} characters", kLongestLine));
            line += static_cast<char>(byte);
        }
    }
    if (std::ferror(stream) != 0) throw system_failure();
    if (!line.empty()) visit(checked_line(number, line, line));
}

}  // namespace fruitdrop
