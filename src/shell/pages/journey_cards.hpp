// The cards that lie over the top of the Journey's map: the chapter, the chosen level and the player's tally.
#pragma once

#include <vector>

#include "engine/tally.hpp"
#include "shell/art/map_figures.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/unlocks.hpp"

namespace fruitdrop {

class BoardView;

/// A wide window has the cards side by side, and any other has them in two rows.
struct MapLayout {
    explicit MapLayout(const ui::Viewport& viewport);
    MapLayout() = default;

    /// Lists the parts that hide the painting.
    [[nodiscard]] std::vector<ui::Rect> cards() const {
        return {earlier.joined(later), back, level, tally.joined(unlock)};
    }

    /// The painting covers the stage. That is the whole window, unless the cards would hide the road: they
    /// then stand on a dock above it.
    ui::Rect stage;
    ui::Rect dock;
    ui::Rect earlier;
    ui::Rect heading;
    ui::Rect later;
    ui::Rect back;
    ui::Rect tally;
    ui::Rect unlock;
    /// The level's card holds the three parts that follow it.
    ui::Rect level;
    ui::Rect board;
    ui::Rect goals;
    ui::Rect play;
};

void draw_dock(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect dock);

void draw_chapter_heading(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                          const std::string& title, const std::string& idea);

/// Draws a level's name above its goals, which `view` puts into words for a screen reader.
void draw_level_goals(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                      const BoardView& view, ui::Rect box, const Level& level, const MapStop& stop);

/// Draws the stars and the hedgehogs side by side, each with its count. Crowns are shown only on request.
void draw_tally(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context, ui::Rect box,
                const Tally& tally, bool with_crowns = false);

/// Draws what the player's stars will open next, and how near it is.
void draw_next_unlock(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, ui::Rect card,
                      const Unlock& unlock);

}  // namespace fruitdrop
