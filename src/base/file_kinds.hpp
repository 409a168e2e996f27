// Tells what a file is by its content, whatever its name ends in.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/errors.hpp"
#include "base/lines.hpp"

namespace fruitdrop {

/// The game ID at the end of a link to one of Simon Tatham's puzzles. Any other text is left as it is.
std::string without_link(std::string_view text);

/// A PNG or a JPEG.
bool is_picture(std::string_view bytes);
/// False of a pipe, whose start could not be read again.
bool is_picture_file(const std::filesystem::path& path);

/// Refuses a picture, or other bytes that are not text in any encoding.
void refuse_binary(std::string_view bytes);

/// Refuses a file that `text` shows to be JSON, XML, or another of Tatham's puzzles.
void refuse_foreign(std::string_view text);

/// Runs `read`. If that refuses a file of a kind that is known but not read, the message says which kind.
template <typename Read>
auto telling_kind(std::string_view text, Read read) {
    try {
        return read();
    } catch (const InputError&) {
        refuse_foreign(text);
        throw;
    }
}

/// The same for a file of any length: `take` has each line as it is read, and `finish` comes last.
void read_by_line(std::FILE* stream, const std::function<void(const Line&)>& take,
                  const std::function<void()>& finish);

}  // namespace fruitdrop
