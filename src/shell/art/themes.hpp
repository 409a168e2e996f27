#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "shell/art/theme_file.hpp"

namespace fruitdrop {

class Themes {
public:
    /// Adds each theme in `folder`, in place of any with the same folder name. A broken one is skipped.
    /// The first folder holds the game's themes, and any later one the player's.
    void add_folder(const std::filesystem::path& folder);

    /// Lists the themes in the order of their folders' names.
    [[nodiscard]] const std::vector<Theme>& all() const { return themes_; }
    /// Finds a theme by its folder's name or its own, in either letter case. Returns null if there is none.
    [[nodiscard]] const Theme* find(const std::string& name) const;
    /// Lists a message for each theme that was skipped, which says why.
    [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }

private:
    std::vector<Theme> themes_;
    std::vector<std::string> problems_;
};

}  // namespace fruitdrop
