// Where a player's photos are likely to be.
#pragma once

#include <filesystem>
#include <vector>

namespace fruitdrop::slide {

/// Lists Pictures, Downloads and Desktop where they exist, and then the home folder, if there is one.
std::vector<std::filesystem::path> picture_folders();

}  // namespace fruitdrop::slide
