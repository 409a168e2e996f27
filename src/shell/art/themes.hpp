#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "shell/art/theme_file.hpp"

namespace fruitdrop {

class Themes {
public:
    /// Adds each theme in `folder`, in place of any with the same folder name. A broken one is skipped.
    void add_folder(const std::filesystem::path& folder);

    /// In the order of their folders' names.
    [[nodiscard]] const std::vector<Theme>& all() const { return themes_; }
    /// By folder name or name, in either letter case.
    [[nodiscard]] const Theme* find(const std::string& name) const;
    /// Why each skipped theme was.
    [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }

private:
    std::vector<Theme> themes_;
    std::vector<std::string> problems_;
};

}  // namespace fruitdrop
