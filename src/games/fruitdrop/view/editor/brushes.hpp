// What the editor paints with: each kind of fruit, each piece, and the eraser.
#pragma once

#include <span>

#include "pieces/position.hpp"
#include "shell/art/assets.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

/// The eraser has neither a kind nor a piece.
struct Brush {
    Kind kind = kEmpty;
    Piece piece = Piece::None;

    [[nodiscard]] std::string id() const;
    /// Ice keeps the fruit that is in the cell, and brings `fruit` to a cell that has none.
    void paint(FruitPosition& board, Cell cell, Kind fruit) const;

    bool operator==(const Brush&) const = default;
};

std::vector<Brush> all_brushes();

/// Makes the brush's key for the palette. The chosen one is ringed.
ui::Button brush_button(const Brush& brush, bool is_chosen, const Assets& assets, const Theme& theme,
                        std::function<void()> choose);

}  // namespace fruitdrop
