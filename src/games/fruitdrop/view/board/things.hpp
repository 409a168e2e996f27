// Draws what a position holds: fruit on its tiles, and the pieces.
#pragma once

#include "pieces/position.hpp"
#include "shell/art/tile_art.hpp"

namespace fruitdrop {

/// Gives how far the thing in a cell is drawn from that cell.
using OffsetOf = std::function<ui::Point(Cell)>;

inline ui::Point unmoved(Cell /*cell*/) {
    return {};
}

void draw_things(ui::Painter& painter, const TileArt& art, const GridLayout& layout,
                 const FruitPosition& position, const OffsetOf& offset_of, Light light = Light::Plain);

/// Returns a position that holds only what `position` has in these cells.
FruitPosition only(const FruitPosition& position, const Group& cells);

/// Returns tiles that cover these cells, for a halo around them. A piece merges with the fruit that comes
/// first.
std::vector<Tile> outline_of(const FruitPosition& position, const Group& cells, const GridLayout& layout,
                             ui::Point offset);

}  // namespace fruitdrop
