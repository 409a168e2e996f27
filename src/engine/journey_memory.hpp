// What the Journey's map has already shown the player. It is kept among the settings.
#pragma once

#include <optional>

#include "engine/levels.hpp"
#include "engine/profile.hpp"

namespace fruitdrop {

class JourneyMemory {
public:
    JourneyMemory(Profile& profile, std::span<const Chapter> chapters)
        : profile_(profile), chapters_(chapters) {}

    /// The first call for a profile counts all that an earlier release has stored as shown, and later calls
    /// do nothing. It must come before the map is opened, and before a level is won.
    void begin();

    /// Returns the level at which the walker last stood.
    [[nodiscard]] LevelPlace walker() const;
    void note_walker(LevelPlace place);

    /// Returns a chapter that is done and has not been celebrated, and counts it as celebrated from now on.
    std::optional<std::size_t> take_chapter_to_celebrate(const Journey& journey);

private:
    Profile& profile_;
    std::span<const Chapter> chapters_;
};

}  // namespace fruitdrop
