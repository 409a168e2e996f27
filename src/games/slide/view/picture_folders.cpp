#include "games/slide/view/picture_folders.hpp"

#include <SDL_stdinc.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/strings.hpp"

namespace fruitdrop::slide {
namespace {

namespace fs = std::filesystem;

fs::path folder_in_variable(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

/// Reads the file in which Linux desktops list the user's folders, whose names are translated.
std::string user_dirs_text(const fs::path& home) try {
    const fs::path settings = folder_in_variable("XDG_CONFIG_HOME");
    return read_regular_file((settings.empty() ? home / ".config" : settings) / "user-dirs.dirs");
} catch (const InputError&) {
    return "";
}

/// Finds a folder in the desktop's list, whose lines look like XDG_PICTURES_DIR="$HOME/Bilder".
fs::path listed_folder(std::string_view user_dirs, const std::string& key, const fs::path& home) {
    for (const std::string_view line : words(user_dirs, "\n")) {
        if (line.starts_with(key + "="))
            return replace_all(trim(line.substr(key.size() + 1), "\" \r"), "$HOME", home.string());
    }
    return {};
}

}  // namespace

std::vector<fs::path> picture_folders() {
    // Windows names the home folder in USERPROFILE, and may have moved the folders into OneDrive.
    fs::path home = folder_in_variable("USERPROFILE");
    if (home.empty()) home = folder_in_variable("HOME");
    if (home.empty()) return {};
    const fs::path one_drive = folder_in_variable("OneDrive");
    const std::string user_dirs = user_dirs_text(home);

    std::vector<fs::path> folders;
    const auto add = [&](const fs::path& folder) {
        std::error_code absent;
        const auto is_same = [&](const fs::path& other) { return fs::equivalent(folder, other, absent); };
        if (fs::is_directory(folder, absent) && !is_same(home) && std::ranges::none_of(folders, is_same))
            folders.push_back(folder);
    };
    for (const auto& [key, name] : {std::pair{"XDG_PICTURES_DIR", "Pictures"},
                                    {"XDG_DOWNLOAD_DIR", "Downloads"},
                                    {"XDG_DESKTOP_DIR", "Desktop"}}) {
        add(listed_folder(user_dirs, key, home));
        if (!one_drive.empty()) add(one_drive / name);
        add(home / name);
    }
    folders.push_back(home);
    return folders;
}

}  // namespace fruitdrop::slide
