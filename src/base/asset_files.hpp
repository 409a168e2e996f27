// The files that are installed with the program.
#pragma once

#include <filesystem>
#include <string>

namespace fruitdrop {

/// The folder is found from the program's own place, so an installation can be anywhere and run from any
/// folder.
std::filesystem::path asset_folder();

/// Reads the file at `path` within the asset folder. A refusal names the file.
std::string read_asset(const std::filesystem::path& path);

}  // namespace fruitdrop
