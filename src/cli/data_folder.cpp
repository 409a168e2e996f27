#include "base/platform.hpp"
#include "base/translate.hpp"
#include "cli/commands.hpp"

namespace fruitdrop::cli {

std::optional<std::filesystem::path> find_data_folder(const Arguments& arguments) {
    if (!arguments.data_folder.empty()) return std::filesystem::absolute(arguments.data_folder);
    return usual_data_folder();
}

std::filesystem::path data_folder(const Arguments& arguments) {
    if (const auto folder = find_data_folder(arguments)) return *folder;
    throw std::runtime_error(tr("there is no home folder to keep data in; give --data-dir"));
}

}  // namespace fruitdrop::cli
