// The short animations with which Mahjong tiles respond to the player.
#pragma once

#include "games/mahjong/view/pile.hpp"

namespace fruitdrop::mahjong {

enum class Gesture {
    /// The picture of a tile that is pointed at swells.
    Point,
    /// A selected tile springs up, and stays up in gold.
    Select,
    /// A deselected tile drops, and bounces as it lands.
    Deselect,
    /// A tile that does not match shakes from side to side, in red.
    Mismatch,
    /// A tile that joins the pile comes down onto it.
    Arrive,
};

ui::Time length_of(Gesture gesture);

/// Adds `gesture` to `look`, `share` of the way through. `depth` is the thickness of a tile.
void add_gesture(TileLook& look, Gesture gesture, double share, int depth);

}  // namespace fruitdrop::mahjong
