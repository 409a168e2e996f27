#include "base/asset_files.hpp"

#include "base/files.hpp"
#include "base/platform.hpp"

namespace fruitdrop {

std::filesystem::path asset_folder() {
    return (program_path().parent_path() / FRUITDROP_ASSETS_FROM_BIN).lexically_normal();
}

std::string read_asset(const std::filesystem::path& path) {
    const std::filesystem::path file = asset_folder() / path;
    return with_error_context(file.string(), [&] { return read_file(file); });
}

}  // namespace fruitdrop
