// Reads and writes whole files. Failures are InputErrors that give the cause but not the path.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace fruitdrop {

inline constexpr std::size_t kLargestFile = std::size_t{1} << 20U;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_to_read(const std::filesystem::path& path);

/// Returns an error that describes errno, the cause of the last failed system call.
InputError system_failure();

/// Stops reading at the limit, so an endless stream is refused at once.
std::string read_stream(std::FILE* stream, std::size_t most = kLargestFile);
std::string read_file(const std::filesystem::path& path);

/// Reads a file, but refuses a pipe or a device, which could hang the window.
std::string read_regular_file(const std::filesystem::path& path, std::size_t most = kLargestFile);

/// Writes a file safely: an old file is replaced only once the new one is whole. Given a link, it replaces
/// the link's target. A device or a pipe is written directly.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Writes `folder`/`stem`-N`ending` with the first N that is free, and returns that path.
std::filesystem::path write_new_file(const std::filesystem::path& folder, const std::string& stem,
                                     const std::string& ending, const std::string& bytes);

/// Waits until a file that another writer has closed is on the disk.
void sync_file(const std::filesystem::path& path);

/// Lists the ordinary files in `folder` by name, except hidden ones. An unreadable folder has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);
/// Lists the ordinary files in `folder`, except hidden ones, with the most recently written first.
std::vector<std::filesystem::path> newest_files_in(const std::filesystem::path& folder);

/// Makes `folder` for its owner alone, unless it exists. Throws a std::filesystem::filesystem_error.
void make_private_folder(const std::filesystem::path& folder);

void check_file_size(std::uintmax_t bytes, std::size_t most = kLargestFile);

}  // namespace fruitdrop
