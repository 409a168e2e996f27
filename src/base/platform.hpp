// The calls that differ between operating systems. Text is UTF-8 on all of them.
#pragma once

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace fruitdrop {

/// Makes the standard streams pass bytes unchanged, and makes a write past a limit on file size fail as on a
/// full disk. Call it first.
void set_up_process();

/// Returns the words after the program's name, with wildcards expanded where no shell has done so.
std::vector<std::string> command_line(int argc, char** argv);

/// Closes a console that was opened only because the program was double-clicked.
void close_own_console();

/// Writes to standard error, or shows a message box if the program was started without one.
void report_error(const std::string& message);

bool errors_go_to_a_terminal();

/// Returns the user's languages, most wanted first, as in "de_AT:de_DE.UTF-8:en".
std::string preferred_languages();

/// Lets the C library give the cause of a failure in the user's language, if it has that. Call it before any
/// thread starts.
void translate_system_errors();

std::tm local_time(std::time_t time);

/// Returns where the desktop expects the game's data to be, or nothing if the user has no home.
std::optional<std::filesystem::path> usual_data_folder();

/// Returns the path of the running program, with any links followed.
std::filesystem::path program_path();

/// Lists the folders where another program keeps its installed files, and those that its user adds.
std::vector<std::filesystem::path> installed_data_folders(const std::string& program);

/// Opens a file as std::fopen does, for the modes "rb", "wb", "ab" and "wbx".
std::FILE* open_stream(const std::filesystem::path& path, const std::string& mode);

/// Reads a byte as std::getc does, without the cost of a lock.
int next_byte(std::FILE* stream);

/// Returns whether a link, such as /dev/stdout, stands for an open stream and not for a file's name.
bool names_an_open_stream(const std::filesystem::path& link);

/// Waits until what has been flushed to an ordinary file is on the disk. Sets errno if it fails.
[[nodiscard]] bool sync_to_disk(std::FILE* file);

/// Returns the name of the SQLite VFS that opens files without locking them.
const char* unlocked_sqlite_vfs();

/// Returns whether X11 has a GPU to draw with, without the cost of loading OpenGL to ask.
bool has_render_node();

/// Makes the calling thread give way to the window's. On Linux, so do the threads that it starts.
void lower_thread_priority();

/// Gives freed memory back to the system. The C library would otherwise keep it for later.
void return_freed_memory();

}  // namespace fruitdrop
