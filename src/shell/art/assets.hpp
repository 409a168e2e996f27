// The game's files, read whole at the start so that play never waits for the disk.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "shell/art/themes.hpp"

namespace fruitdrop {

struct Assets {
    std::string font;
    /// Holds the contents of files, by their names without the ending.
    std::map<std::string, std::string> sprites;
    Themes themes;
    /// Holds the names of the paintings, which are read on demand.
    std::set<std::string> places{};
    mutable std::map<std::string, std::string> read_on_demand{};

    /// Reads a file when it is first needed, so that the program need not wait for it at the start.
    [[nodiscard]] const std::string& on_demand(const std::string& path) const;
};

/// Loads the game's files, and also the player's own themes if there is a `data_folder`.
Assets load_assets(const std::optional<std::filesystem::path>& data_folder = std::nullopt);

}  // namespace fruitdrop
