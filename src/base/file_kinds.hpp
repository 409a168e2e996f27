// Tells what a file is by its content, whatever its name ends in.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/errors.hpp"

namespace fruitdrop {

/// This many bytes from the start of a file are enough to tell its kind.
inline constexpr std::size_t kHeadBytes = 1024;
/// In a Tatham save file, the line that names the puzzle starts with this text.
inline constexpr std::string_view kSavedGameName = "GAME    :";

/// Returns the game ID at the end of a link to one of Simon Tatham's puzzles, or else the text as it is.
std::string without_link(std::string_view text);

/// Returns whether the file is a PNG or a JPEG, and refuses a picture in another format by name. Returns
/// false for a pipe, whose start could not be read again.
bool is_picture_file(const std::filesystem::path& path);

/// Refuses a picture, UTF-16, or other bytes that are not UTF-8 text at all.
void refuse_binary(std::string_view bytes);

/// Refuses binary files, JSON, XML, links and the files of Tatham's other puzzles, and names the format.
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
