#include "base/platform.hpp"

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>

#include "base/strings.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <sys/stat.h>
#include <windows.h>

// The C runtime documents this call, but MinGW's headers leave it out.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expand, int* mode);
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace fruitdrop {
namespace {

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

#ifdef _WIN32

namespace {

std::string to_utf8(std::wstring_view text) {
    return std::filesystem::path(text).string();
}

std::wstring to_wide(const std::string& text) {
    return std::filesystem::path(text).wstring();
}

std::optional<DWORD> console_mode(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

/// Returns the display languages, most wanted first, as in de-AT:de-DE:en-US.
std::string display_languages() {
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring names(size, L'\0');
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size);
    std::ranges::replace(names, L'\0', L':');
    return to_utf8(names);
}

}  // namespace

void set_up_process() {
    // At a console, only text mode lets Ctrl+Z end the input.
    if (!console_mode(STD_INPUT_HANDLE)) _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    if (const auto mode = console_mode(STD_ERROR_HANDLE))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // The console outlives the program, so it gets its own code page back.
    static const UINT earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(earlier_code_page); });
}

std::vector<std::string> command_line(int argc, char** /*argv*/) {
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    int mode = 0;
    __wgetmainargs(&argc, &wide, &environment, /*expand=*/1, &mode);
    std::vector<std::string> given;
    for (int i = 1; i < argc; ++i) given.push_back(to_utf8(wide[i]));
    return given;
}

void close_own_console() {
    DWORD process = 0;
    if (GetConsoleProcessList(&process, 1) == 1) FreeConsole();
}

void report_error(const std::string& message) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, to_wide(message).c_str(), L"Fruit Drop", MB_OK | MB_ICONERROR);
    } else {
        std::fputs(message.c_str(), stderr);
    }
}

bool errors_go_to_a_terminal() {
    return console_mode(STD_ERROR_HANDLE).has_value();
}

std::string preferred_languages() {
    const std::string wanted = from_environment("LANGUAGE");
    return wanted.empty() ? display_languages() : wanted;
}

void translate_system_errors() {}

std::tm local_time(std::time_t time) {
    std::tm local{};
    localtime_s(&local, &time);
    return local;
}

std::optional<std::filesystem::path> usual_data_folder() {
    wchar_t* name = nullptr;
    std::optional<std::filesystem::path> folder;
    if (SHGetKnownFolderPath(FOLDERID_RoamingAppData, 0, nullptr, &name) == S_OK)
        folder = std::filesystem::path(name) / "fruitdrop";
    CoTaskMemFree(name);
    return folder;
}

std::filesystem::path program_path() {
    constexpr DWORD kLongestPath = 32767;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
    return path;
}

std::vector<std::filesystem::path> installed_data_folders(const std::string& program) {
    return {std::filesystem::path(from_environment("LOCALAPPDATA")) / program,
            std::filesystem::path(from_environment("ProgramFiles")) / program / "bin/data" / program};
}

std::FILE* open_stream(const std::filesystem::path& path, const std::string& mode) {
    if (mode == "wbx") {
        // The Windows C runtime's fopen does not know the mode x, which refuses an existing file.
        const int file =
            _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
        return file < 0 ? nullptr : _fdopen(file, "wb");
    }
    // For a folder, Windows would give the misleading cause that permission is denied.
    if (std::error_code absent; std::filesystem::is_directory(path, absent)) {
        errno = EISDIR;
        return nullptr;
    }
    return _wfopen(path.c_str(), to_wide(mode).c_str());
}

int next_byte(std::FILE* stream) {
    return _getc_nolock(stream);
}

bool names_an_open_stream(const std::filesystem::path& /*link*/) {
    return false;
}

bool sync_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

const char* unlocked_sqlite_vfs() {
    return "win32-none";
}

bool has_render_node() {
    return false;
}

void lower_thread_priority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

#else

void set_up_process() {
    std::signal(SIGXFSZ, SIG_IGN);
    // On X11, SDL takes the window's title to be in the encoding of LC_CTYPE, so that has to be UTF-8.
    for (const char* name : {"C.UTF-8", "en_US.UTF-8", ""}) {
        if (std::setlocale(LC_CTYPE, name) != nullptr) break;
    }
}

std::vector<std::string> command_line(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

void close_own_console() {}

void report_error(const std::string& message) {
    std::fputs(message.c_str(), stderr);
}

bool errors_go_to_a_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

// The variables are read as gettext reads them, but the locale that they name need not be installed.
std::string preferred_languages() {
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = from_environment(variable);
    }
    if (locale.empty() || locale == "C" || locale == "POSIX") return "";
    const std::string wanted = from_environment("LANGUAGE");
    return wanted.empty() ? locale : wanted;
}

void translate_system_errors() {
    std::setlocale(LC_MESSAGES, "");
}

std::tm local_time(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

// SDL_GetPrefPath is not used, since it accepts an empty or relative XDG_DATA_HOME against the specification.
std::optional<std::filesystem::path> usual_data_folder() {
    const std::filesystem::path data = from_environment("XDG_DATA_HOME");
    if (data.is_absolute()) return data / "fruitdrop";
    const std::filesystem::path home = from_environment("HOME");
    if (home.empty()) return std::nullopt;
    return home / ".local/share/fruitdrop";
}

std::filesystem::path program_path() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::vector<std::filesystem::path> installed_data_folders(const std::string& program) {
    std::vector<std::filesystem::path> folders;
    if (const auto own = usual_data_folder()) folders.push_back(own->parent_path() / program);
    std::string shared = from_environment("XDG_DATA_DIRS");
    if (shared.empty()) shared = "/usr/local/share:/usr/share";
    for (const std::string_view folder : words(shared, ":"))
        folders.push_back(std::filesystem::path(folder) / program);
    return folders;
}

std::FILE* open_stream(const std::filesystem::path& path, const std::string& mode) {
    return std::fopen(path.c_str(), mode.c_str());
}

int next_byte(std::FILE* stream) {
    return getc_unlocked(stream);
}

bool names_an_open_stream(const std::filesystem::path& link) {
    return link.string().starts_with("/dev/fd/") || link.string().starts_with("/proc/");
}

bool sync_to_disk(std::FILE* file) {
    // Some file systems do not support fsync, which is no reason to refuse the file.
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

const char* unlocked_sqlite_vfs() {
    return "unix-none";
}

bool has_render_node() {
    std::error_code no_such_folder;
    const std::filesystem::directory_iterator devices("/dev/dri", no_such_folder);
    return std::any_of(begin(devices), end(devices), [](const auto& device) {
        return device.path().filename().string().starts_with("renderD");
    });
}

void lower_thread_priority() {
#ifdef __GLIBC__
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kNiceness);
#endif
}

#endif

void return_freed_memory() {
    // A sanitizer brings its own heap, and two threads that trim glibc's unused one race to set it up.
#if defined(__GLIBC__) && !defined(FRUITDROP_SANITIZED)
    malloc_trim(0);
#endif
}

}  // namespace fruitdrop
