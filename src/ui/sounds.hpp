// The short sounds, held whole in memory so that playing one never waits for the disk.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace fruitdrop::ui {

/// One recording of a sound, in mono.
using Take = std::vector<std::int16_t>;
/// Maps each sound's name to its takes.
using Sounds = std::map<std::string, std::vector<Take>>;

/// Reads NAME.wav as a sound's first take, and NAME-2.wav and so on as its others. Throws an InputError
/// that names a file which cannot be used.
Sounds load_sounds(const std::filesystem::path& folder);

}  // namespace fruitdrop::ui
