#include "base/file_kinds.hpp"

#include <algorithm>
#include <array>

#include "base/files.hpp"
#include "base/strings.hpp"

namespace fruitdrop {
namespace {

/// Returns the name of a picture format that is not read, or nothing.
std::string_view unread_picture_format(std::string_view bytes) {
    using namespace std::string_view_literals;
    const auto has = [&](std::size_t at, std::string_view mark) {
        return bytes.substr(std::min(at, bytes.size())).starts_with(mark);
    };
    if (has(0, "RIFF") && has(8, "WEBP")) return "WebP";
    if (has(4, "ftyp") && bytes.substr(0, 32).find("avi") != std::string_view::npos) return "AVIF";
    if (has(4, "ftyphe") || has(4, "ftypmif") || has(4, "ftypmsf")) return "HEIC";
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv) || has(0, "II+\0"sv) || has(0, "MM\0+"sv)) return "TIFF";
    if (has(0, "GIF87a") || has(0, "GIF89a")) return "GIF";
    return has(0, "BM") && has(15, "\0\0\0"sv) ? "BMP" : "";
}

/// Returns whether the bytes are a PNG or a JPEG. Refuses any other picture.
bool is_picture(std::string_view bytes) {
    if (const std::string_view format = unread_picture_format(bytes); !format.empty())
        throw InputError(tr("this picture is in the {} format; save it as a PNG or JPEG", format));
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff");
}

/// Recognises an ID such as "3x3:d0741,5d0": a size and perhaps letters, then a coded board.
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

bool is_picture_file(const std::filesystem::path& path) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) return false;
    std::array<char, kHeadBytes> head{};
    return is_picture({head.data(), std::fread(head.data(), 1, head.size(), open_to_read(path).get())});
}

void refuse_binary(std::string_view bytes) {
    if (is_picture(bytes)) throw InputError(tr("this is a picture, not a text file"));
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        throw InputError(
            tr("this is UTF-16 text; save it as UTF-8, in PowerShell with {}", "| Out-File -Encoding utf8"));
    if (bytes.starts_with("%PDF") || bytes.substr(0, kHeadBytes).find('\0') != std::string_view::npos)
        throw InputError(tr("this is a binary file, not UTF-8 text"));
}

void refuse_foreign(std::string_view text) {
    refuse_binary(text);
    const auto refuse = [](const char* kind) {
        throw InputError(tr("this is {}, which is not read here", tr(kind)));
    };
    text = trim(text.substr(text.starts_with("\uFEFF") ? 3 : 0));
    const auto holds = [&](std::string_view mark) { return text.find(mark) != std::string_view::npos; };
    if (has_any(text.substr(0, 1), "{[") && holds("\":")) refuse(translatable("a JSON file"));
    if (text.starts_with('<') && (holds("</") || holds("/>") || holds("<?") || holds("<!")))
        refuse(translatable("an XML or HTML file"));
    if (is_other_game_id(text)) refuse(translatable("the game ID of another of Tatham's puzzles"));
    if (holds(kSavedGameName) && !holds(":Same Game")) {
        const std::string_view record = words(text.substr(text.find(kSavedGameName)), "\r\n").front();
        throw InputError(
            tr("this is a save of Tatham's {}, which is not read; give the game ID, from Game > Specific",
               in_quotes(record.substr(record.rfind(':') + 1))));
    }
    // The ID in a link to one of Tatham's puzzles has a refusal of its own.
    if (text.starts_with("http") && holds("://") && !has_any(text, " \r\n") && !holds(".html#"))
        throw InputError(
            tr("a link to {} is not read; copy the puzzle's cells as text", in_quotes(split(text, "/")[2])));
}

}  // namespace fruitdrop
