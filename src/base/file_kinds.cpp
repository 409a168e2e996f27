#include "base/file_kinds.hpp"

#include <algorithm>
#include <array>

#include "base/files.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// Enough to tell a file by.
constexpr std::size_t kHeadBytes = 1024;

/// "3x3:d0741,5d0": a size and perhaps letters, then the board in a code of its own.
bool is_other_game_id(std::string_view text) {
    const std::string id = without_link(text);
    const auto parts = split(id, ":");
    return parts.size() == 2 && !has_any(id, " \t\r\n") && is_digit(id.front()) &&
           std::ranges::any_of(parts[0], is_letter) && std::ranges::any_of(parts[1], is_letter);
}

}  // namespace

std::string without_link(std::string_view text) {
    const std::size_t mark = text.find('#');
    if (mark == std::string_view::npos || text.find("://") > mark || has_any(trim(text), " \t\r\n"))
        return std::string(text);
    const std::string id = to_lower(trim(text.substr(mark + 1), "<>() \t\r\n"));
    return replace_all(replace_all(replace_all(id, "%3a", ":"), "%2c", ","), "%23", "#");
}

bool is_picture(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff");
}

bool is_picture_file(const std::filesystem::path& path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) return false;
    std::array<char, 4> start{};
    return is_picture({start.data(), std::fread(start.data(), 1, start.size(), open_to_read(path).get())});
}

void refuse_binary(std::string_view bytes) {
    if (is_picture(bytes)) throw InputError(tr("this is a picture, not a text file"));
    const bool is_utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    if (bytes.starts_with("%PDF") ||
        (!is_utf16 && has_any(bytes.substr(0, kHeadBytes), "\1\2\3\4\5\6\16\17\20\21\22\23\24\25\26\27")))
        throw InputError(tr("this is a binary file, not a text file"));
}

void refuse_foreign(std::string_view text) {
    const auto refuse = [](const char* kind) {
        throw InputError(tr("this is {}, which is not read here", tr(kind)));
    };
    text = trim(text.substr(text.starts_with("\uFEFF") ? 3 : 0));
    const auto holds = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
    if (has_any(text.substr(0, 1), "{[") && holds("\":")) refuse(translatable("a JSON file"));
    if (text.starts_with('<') && (holds("</") || holds("/>") || holds("<?") || holds("<!")))
        refuse(translatable("an XML or HTML file"));
    if (is_other_game_id(text)) refuse(translatable("the game ID of another of Tatham's puzzles"));
}

void read_by_line(std::FILE* stream, const std::function<void(const Line&)>& take,
                  const std::function<void()>& finish) {
    std::string head;
    try {
        for_each_line(stream, [&](const Line& line) {
            if (head.size() < kHeadBytes) head += line.text + "\n";
            take(line);
        });
        finish();
    } catch (const InputError&) {
        refuse_foreign(head);
        throw;
    }
}

}  // namespace fruitdrop
