// The calls that differ between operating systems.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

namespace fruitdrop {

/// Takes the language of messages from the environment, and UTF-8 as the encoding whatever it says.
/// Call it before any thread starts.
void set_up_locale();

/// Where the desktop expects the game's data to be. None if the environment names no home.
std::optional<std::filesystem::path> usual_data_folder();

/// Makes a write past a limit on file size fail as on a full disk, rather than end the program.
void survive_file_size_limit();

/// Whether a link, such as /dev/stdout, stands for a stream that is open already rather than for a file's
/// name.
bool names_an_open_stream(const std::filesystem::path& link);

/// Waits until what has been flushed to an ordinary file is on the disk. Sets errno if it fails.
[[nodiscard]] bool sync_to_disk(std::FILE* file);

/// Makes the calling thread, and those that it starts, give way to the window's.
void lower_thread_priority();

/// The C library would otherwise keep freed memory for later.
void return_freed_memory();

}  // namespace fruitdrop
