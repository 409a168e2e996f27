// Draws a pile of Mahjong tiles.
#pragma once

#include "games/mahjong/view/pile_layout.hpp"
#include "shell/screen/app_context.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::mahjong {

/// How one tile differs from a plain one at rest.
struct TileLook {
    ui::Point offset{};
    ui::Color tint = ui::kWhite;
    /// An outline is drawn in this colour, unless the colour is transparent.
    ui::Color edge{.a = 0};
    /// The zoom enlarges the tile's picture, and runs from 0 to 1.
    double zoom = 0;
    bool dimmed = false;
    int layer = 0;
};

using TileLooks = std::map<Tile, TileLook>;

void draw_pile(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
               const PileLayout& pile, const Position& position, bool dims_blocked,
               const TileLooks& looks = {});

/// Draws only the layout's shape, which can be recognised at any size.
void draw_plan(ui::Painter& painter, const ui::Viewport& viewport, const Layout& layout, ui::Rect box);

/// Draws one tile, with its top at `face`.
void draw_tile(ui::Painter& painter, const AppContext& context, ui::Rect face, int depth, Face picture,
               const TileLook& look);

}  // namespace fruitdrop::mahjong
