#include "base/lines.hpp"

#include <utf8.h>

#include "base/errors.hpp"
#include "base/fields.hpp"
#include "base/file_kinds.hpp"
#include "base/files.hpp"
#include "base/platform.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

Line line_of(int number, std::string_view bytes) {
    constexpr std::string_view kByteOrderMark = "\uFEFF";
    // A byte-order mark is dropped from any line, since files get joined end to end.
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    // Text copied from a web page has no-break spaces.
    return {number, replace_all(to_text(bytes), "\u00A0", " ")};
}

}  // namespace

std::string to_text(std::string_view bytes) {
    return utf8::replace_invalid(bytes);
}

std::vector<Line> read_lines(std::string_view bytes) {
    std::vector<Line> lines;
    const std::string text = replace_all(bytes, "\r\n", "\n");
    for (const std::string_view line : split(text, "\r\n"))
        lines.push_back(line_of(static_cast<int>(lines.size()) + 1, line));
    return lines;
}

std::vector<Line> content_lines(std::string_view bytes) {
    std::vector<Line> content;
    for (const Line& line : read_lines(bytes)) {
        const std::string_view text = trim(std::string_view(line.text).substr(0, line.text.find('#')));
        if (!is_blank(bare_text(text))) content.push_back({line.number, std::string(text)});
    }
    return content;
}

void read_by_line(std::FILE* stream, const std::function<void(const Line&)>& take,
                  const std::function<void()>& finish) {
    constexpr std::size_t kLongestLine = 65536;
    std::string head;
    std::string line;
    int number = 1;
    try {
        for (int byte = 0, before = 0; (byte = next_byte(stream)) != EOF; before = byte) {
            if (head.size() < kHeadBytes) head += static_cast<char>(byte);
            if (byte != '\n' && byte != '\r') {
                line += static_cast<char>(byte);
            } else if (byte == '\r' || before != '\r') {
                take(line_of(number++, line));
                line.clear();
            }
            if (line.size() > kLongestLine)
                throw InputError(number, tr("longer than the limit of {} characters", kLongestLine));
        }
        if (std::ferror(stream) != 0) throw system_failure();
        if (!line.empty()) take(line_of(number, line));
        finish();
    } catch (const InputError&) {
        refuse_foreign(head);
        throw;
    }
}

}  // namespace fruitdrop
