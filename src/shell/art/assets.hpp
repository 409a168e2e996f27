// The game's files, read whole at the start so that play never waits for the disk.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "shell/art/themes.hpp"

namespace fruitdrop {

struct Assets {
    std::string font;
    /// The contents of each file, by its name without the ending.
    std::map<std::string, std::string> sprites;
    std::map<std::string, std::string> sounds;
    Themes themes;
    mutable std::map<std::string, std::string> read_on_demand{};

    /// A file that the start need not wait for.
    [[nodiscard]] const std::string& on_demand(const std::string& path) const;
};

/// With the player's own themes, if there is a `data_folder`.
Assets load_assets(const std::optional<std::filesystem::path>& data_folder = std::nullopt);

}  // namespace fruitdrop
