// How Mahjong tiles answer the player.
#pragma once

#include "games/mahjong/view/pile.hpp"

namespace fruitdrop::mahjong {

enum class Gesture {
    /// Its picture swells.
    Point,
    /// It springs up, and stays up in gold.
    Select,
    /// It drops, and bounces as it lands.
    Deselect,
    /// It shakes its head, in red.
    Mismatch,
    /// It comes down onto the pile.
    Arrive,
};

ui::Time length_of(Gesture gesture);

/// Adds `gesture` to `look`, `share` of the way through. `depth` is the thickness of a tile.
void add_gesture(TileLook& look, Gesture gesture, double share, int depth);

}  // namespace fruitdrop::mahjong
