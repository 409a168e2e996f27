// Tells what a file is by its content, whatever its name ends in.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/errors.hpp"

namespace fruitdrop {

/// Enough of a file to tell its kind by.
inline constexpr std::size_t kHeadBytes = 1024;
/// Starts the line of a Tatham save file that names its puzzle.
inline constexpr std::string_view kSavedGameName = "GAME    :";

/// The game ID at the end of a link to one of Simon Tatham's puzzles. Any other text is left as it is.
std::string without_link(std::string_view text);

/// Whether the file is a PNG or a JPEG. It refuses a picture in another format by name. False of a pipe,
/// whose start could not be read again.
bool is_picture_file(const std::filesystem::path& path);

/// Refuses a picture, UTF-16, or other bytes that are not UTF-8 text at all.
void refuse_binary(std::string_view bytes);

/// Refuses those, and also JSON, XML, a link, and the files of Tatham's other puzzles.
void refuse_foreign(std::string_view text);

/// Runs `read`. If that refuses a file of a kind that is known but not read, the message says which kind.
template <typename Read>
auto with_format_diagnosis(std::string_view text, Read read) {
    try {
        return read();
    } catch (const InputError&) {
        refuse_foreign(text);
        throw;
    }
}

}  // namespace fruitdrop
