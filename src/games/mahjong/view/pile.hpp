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
    /// Drawn if it has any opacity.
    ui::Color edge{.a = 0};
    /// How much larger its picture is, from 0 to 1.
    double zoom = 0;
    bool dimmed = false;
    int layer = 0;
};

using TileLooks = std::map<Tile, TileLook>;

void draw_pile(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
               const PileLayout& pile, const Position& position, bool dims_blocked,
               const TileLooks& looks = {});

/// The shape alone, which can be told at any size.
void draw_plan(ui::Painter& painter, const ui::Viewport& viewport, const Layout& layout, ui::Rect box);

/// One tile, with its top at `face`.
void draw_tile(ui::Painter& painter, const AppContext& context, ui::Rect face, int depth, Face picture,
               const TileLook& look);

}  // namespace fruitdrop::mahjong
