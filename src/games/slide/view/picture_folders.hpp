// Where a player's photos are likely to be.
#pragma once

#include <filesystem>
#include <vector>

namespace fruitdrop::slide {

/// Those of Pictures, Downloads and Desktop that exist, and then the home folder. None without a home.
std::vector<std::filesystem::path> picture_folders();

}  // namespace fruitdrop::slide
