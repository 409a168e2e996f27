// Draws pictures that grow and spin. Each is rasterised once, and posed in a few steps that are then only
// copied.
#pragma once

#include <map>
#include <string>
#include <tuple>

#include "shell/art/assets.hpp"
#include "ui/painter.hpp"
#include "ui/warp.hpp"

namespace fruitdrop {

/// A sprite points into the assets, which must outlive it.
struct Sprite {
    std::string name;
    std::string_view svg;
    /// This colour is used wherever the picture says `currentColor`.
    ui::Color color = ui::kWhite;
};

Sprite fruit_sprite(const Theme& theme, Kind kind);
Sprite piece_sprite(const Theme& theme, std::string_view name);
/// An iced fruit gives the picture of its ice.
Sprite sprite_of(const Theme& theme, const Thing& thing);
/// Returns the picture of this name in assets/sprites.
Sprite effect_sprite(const Assets& assets, const std::string& name, ui::Color color = ui::kWhite);

/// Draws a fruit or a piece upright, as large as fits in the middle of `box`.
void draw_sprite(ui::Painter& painter, const Sprite& sprite, ui::Rect box, double opacity = 1);

/// A sprite has this many pictures in a full turn.
inline constexpr int kTurnSteps = 24;

class SpritePoser {
public:
    /// `side` is the sprite's size at a scale of 1.
    void draw(ui::Painter& painter, const Sprite& sprite, ui::Point centre, int side, const ui::Pose& pose,
              double opacity = 1);
    /// Frees the rasterised pictures.
    void clear() { originals_.clear(); }

private:
    std::map<std::tuple<int, ui::Color, std::string>, ui::Surface> originals_;
};

}  // namespace fruitdrop
