// Tells what a file is by its content, whatever its name ends in.
#pragma once

#include <filesystem>
#include <string_view>

namespace fruitdrop {

/// A PNG or a JPEG.
bool is_picture(std::string_view bytes);
/// False of a pipe, whose start could not be read again.
bool is_picture_file(const std::filesystem::path& path);

}  // namespace fruitdrop
