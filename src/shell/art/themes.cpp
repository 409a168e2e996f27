#include "shell/art/themes.hpp"

#include <algorithm>
#include <set>

#include "base/errors.hpp"
#include "base/strings.hpp"
#include "ui/raster.hpp"

namespace fruitdrop {
namespace {

namespace fs = std::filesystem;

/// The names of the built-in themes are listed here only so that xgettext finds them.
[[maybe_unused]] constexpr std::array kShipped{translatable("Fruit"), translatable("Marbles"),
                                               translatable("High contrast")};

bool draws_something(const std::string& svg) {
    constexpr int kTrialSide = 12;
    try {
        const ui::Surface picture = ui::rasterise_svg(svg, kTrialSide);
        return std::ranges::any_of(ui::pixels_of(picture),
                                   [](std::uint32_t argb) { return argb >> 24U != 0; });
    } catch (const ui::SdlError&) {
        return false;
    }
}

Theme read_usable_theme(const fs::path& folder) {
    Theme theme = read_theme(folder);
    for (Kind kind = 1; kind <= kMostKinds; ++kind) {
        if (!draws_something(theme.look(kind).svg))
            throw InputError(tr("{}.svg is not an SVG of shapes that can be drawn", kind));
    }
    for (const auto& [name, svg] : theme.pieces) {
        if (!draws_something(svg))
            throw InputError(tr("{}.svg is not an SVG of shapes that can be drawn", name));
    }
    return theme;
}

std::set<fs::path> visible_folders(const fs::path& parent) {
    std::set<fs::path> folders;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(parent, absent)) {
        if (entry.is_directory(absent) && !entry.path().filename().string().starts_with('.'))
            folders.insert(entry.path());
    }
    return folders;
}

}  // namespace

void Themes::add_folder(const fs::path& folder) {
    const bool is_own = !themes_.empty();
    for (const fs::path& path : visible_folders(folder)) {
        try {
            // Trying out every picture would slow the start, and tests have tried those of the game.
            Theme theme = is_own ? read_usable_theme(path) : read_theme(path);
            theme.is_own = is_own;
            if (!themes_.empty())
                theme.pieces.insert(themes_.front().pieces.begin(), themes_.front().pieces.end());
            const auto same = std::ranges::find(themes_, theme.id, &Theme::id);
            (same != themes_.end() ? *same : themes_.emplace_back()) = std::move(theme);
        } catch (const InputError& error) {
            problems_.push_back(
                tr("The theme {} was skipped: {}", in_quotes(path.filename().string()), error.what()));
        }
    }
}

const Theme* Themes::find(const std::string& name) const {
    auto found = std::ranges::find(themes_, name, &Theme::id);
    if (found == themes_.end()) {
        found = std::ranges::find_if(themes_, [wanted = to_lower(name)](const Theme& theme) {
            return to_lower(theme.id) == wanted || to_lower(theme.name) == wanted;
        });
    }
    return found != themes_.end() ? &*found : nullptr;
}

}  // namespace fruitdrop
