// The themes and backdrops that the Journey's stars open.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shell/screen/app_context.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

struct Unlock {
    enum class Type { Theme, Backdrop };

    Type type = Type::Theme;
    /// The id is that of the theme or the painting. It also names the unlock's note in the settings.
    std::string id;
    std::string name;
    /// The picture is square, and is in full colour whether or not the unlock is open.
    ui::Picture picture;
    int stars_needed = 0;
    int stars_held = 0;
    bool is_open = false;

    /// Tells the player what it takes to open.
    [[nodiscard]] std::string locked_words() const;
};

/// Lists every unlock, cheapest first, for a player with these stars in the levels.
std::vector<Unlock> unlocks_of(AppContext& context, const std::map<int, store::LevelStars>& levels);
/// Reads the stars from the store, so call this when the store has changed and not in every frame.
std::vector<Unlock> unlocks_of(AppContext& context);

/// Returns the cheapest unlock that is not yet open. Without `levels`, it reads the store.
std::optional<Unlock> next_unlock(AppContext& context, const std::map<int, store::LevelStars>& levels);
std::optional<Unlock> next_unlock(AppContext& context);

}  // namespace fruitdrop
