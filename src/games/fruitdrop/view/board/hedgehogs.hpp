// The life of a board's hedgehogs: they blink, fret when things fall, and walk off pleased.
#pragma once

#include "shell/art/particles.hpp"

namespace fruitdrop {

enum class Face { Calm, Blinking, Worried, Happy };

/// Returns the theme's hedgehog with this face. A hedgehog that has no picture of the face keeps its calm
/// one.
Sprite hedgehog_sprite(const Assets& assets, const Theme& theme, Face face);

/// Hedgehogs blink only for a few seconds after the player's last input, so that an idle window draws
/// nothing.
class Blinks {
public:
    void wake(ui::Time now);
    void sleep() { awake_until_ = {}; }

    [[nodiscard]] bool is_blinking(Cell cell, ui::Time now) const;
    /// Returns when the eyes of the hedgehog in this cell next close or open.
    [[nodiscard]] ui::Time next_change(Cell cell, ui::Time now) const;

private:
    ui::Time awake_until_{0};
};

/// Rescued hedgehogs hop down from the bottom row, and walk along the board's lower edge.
class Walkers {
public:
    struct WalkEnd {
        Spot place;
        ui::Time time{0};
    };

    /// Walks to the nearer side of a board that is `width` cells wide. One that `flies_on` to a goal takes
    /// only a few steps.
    WalkEnd add(Cell from, int width, bool flies_on, const Sprite& sprite, const Cue& cue);
    void clear();
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout, ui::Time now);
    [[nodiscard]] ui::Time next_change(ui::Time now) const;

private:
    struct Walk {
        Sprite sprite;
        Cue cue;
        double from = 0;
        double to = 0;
        bool flies_on = false;
        ui::Time end{0};
    };

    std::vector<Walk> walks_;
    SpritePoser poser_;
};

}  // namespace fruitdrop
