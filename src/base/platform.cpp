#include "base/platform.hpp"

#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>

#include "base/strings.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

namespace fruitdrop {
namespace {

std::string from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// English has no catalogue, so gettext would pass over it to the next language. It does stop at "C".
void end_language_list_at_english() {
    const std::string wanted = from_environment("LANGUAGE");
    std::string before;
    for (const std::string_view language : words(wanted, ":")) {
        if (language.substr(0, language.find_first_of("_-.@")) == "en") {
            setenv("LANGUAGE", (before + "C").c_str(), 1);
            return;
        }
        before.append(language).append(":");
    }
}

}  // namespace

void set_up_locale() {
    end_language_list_at_english();
    std::setlocale(LC_MESSAGES, "");
    // On X11, SDL takes the window's title to be in this encoding.
    for (const char* name : {"C.UTF-8", "en_US.UTF-8", ""}) {
        if (std::setlocale(LC_CTYPE, name) != nullptr) break;
    }
}

// Not SDL_GetPrefPath, which accepts an empty or relative XDG_DATA_HOME against the specification.
std::optional<std::filesystem::path> usual_data_folder() {
    const std::filesystem::path data = from_environment("XDG_DATA_HOME");
    if (data.is_absolute()) return data / "fruitdrop";
    const std::filesystem::path home = from_environment("HOME");
    if (home.empty()) return std::nullopt;
    return home / ".local/share/fruitdrop";
}

void survive_file_size_limit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool names_an_open_stream(const std::filesystem::path& link) {
    return link.string().starts_with("/dev/fd/") || link.string().starts_with("/proc/");
}

bool sync_to_disk(std::FILE* file) {
    // Some file systems have no such call, which is no reason to refuse the file.
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

void lower_thread_priority() {
#ifdef __GLIBC__
    constexpr int kNiceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kNiceness);
#endif
}

void return_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace fruitdrop
