// Whole files in and out. Failures are InputErrors that give the cause but not the path.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>

namespace fruitdrop {

inline constexpr std::size_t kLargestFile = std::size_t{1} << 20U;

/// Stops reading at the limit, so an endless stream is refused at once.
std::string read_stream(std::FILE* stream);
std::string read_file(const std::filesystem::path& path);

/// For the window, which a pipe or a device would hang.
std::string read_regular_file(const std::filesystem::path& path);

/// Writes `folder`/`stem`-N`ending` with the first N that is free, and returns that path.
std::filesystem::path write_new_file(const std::filesystem::path& folder, const std::string& stem,
                                     const std::string& ending, const std::string& bytes);

void check_file_size(std::size_t bytes);

}  // namespace fruitdrop
