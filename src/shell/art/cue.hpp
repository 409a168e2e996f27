// When an effect starts, and in which theme.
#pragma once

#include "shell/art/theme_file.hpp"
#include "ui/tween.hpp"

namespace fruitdrop {

inline constexpr ui::Time kMoveLength{320};

/// An effect's durations are counted in beats. A beat is the length of one move at the player's speed, and is
/// nothing with reduced motion.
struct Cue {
    const Theme* theme = nullptr;
    ui::Time start{0};
    ui::Time beat{0};

    [[nodiscard]] ui::Time beats(double count) const { return std::chrono::round<ui::Time>(count * beat); }
    [[nodiscard]] Cue after(double count) const { return at(start + beats(count)); }
    [[nodiscard]] Cue at(ui::Time time) const { return {theme, time, beat}; }
};

}  // namespace fruitdrop
