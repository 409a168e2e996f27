#include <cstdlib>

#include "cli/commands.hpp"
#include "text/translate.hpp"

namespace fruitdrop::cli {
namespace {

std::filesystem::path from_environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

// Not SDL_GetPrefPath, which takes an empty XDG_DATA_HOME for the root directory.
std::optional<std::filesystem::path> find_data_folder(const Arguments& arguments) {
    if (!arguments.data_folder.empty()) return std::filesystem::absolute(arguments.data_folder);
    if (const auto data = from_environment("XDG_DATA_HOME"); !data.empty()) return data / "fruitdrop";
    if (const auto home = from_environment("HOME"); !home.empty()) return home / ".local/share/fruitdrop";
    return std::nullopt;
}

std::filesystem::path data_folder(const Arguments& arguments) {
    if (const auto folder = find_data_folder(arguments)) return *folder;
    throw std::runtime_error(tr("there is no home folder to keep data in; give --data-dir"));
}

}  // namespace fruitdrop::cli
