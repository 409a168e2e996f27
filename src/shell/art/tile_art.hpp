// Draws fruit on tiles. Each picture is made once at its exact size, and then only copied.
#pragma once

#include <span>
#include <vector>

#include "shell/art/grid_layout.hpp"
#include "shell/art/theme_file.hpp"
#include "shell/art/tile_shape.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {

struct Tile {
    Kind kind = kEmpty;
    /// The tile is drawn with the top left corner of its cell at this point.
    ui::Point at;
    Joins joins{};
};

enum class Light { Plain, Bright };

class TileArt {
public:
    /// Rasterises all nine fruit if the theme or the size of a cell has changed.
    void prepare(const Theme& theme, int cell_side);

    void draw(ui::Painter& painter, std::span<const Tile> tiles, Light light = Light::Plain) const;

    /// Draws the tiles' shape in one flat colour, `grow` pixels larger all round.
    void draw_halo(ui::Painter& painter, std::span<const Tile> tiles, int grow, ui::Color color) const;

    /// Draws a fruit with no tile, at `share` of its usual size.
    void draw_fruit(ui::Painter& painter, Kind kind, ui::Point centre, double share = 1,
                    double opacity = 1) const;

    [[nodiscard]] const Theme& theme() const { return *theme_; }

private:
    void draw_fillets(ui::Painter& painter, const Tile& tile, ui::Color color, int grow) const;

    const Theme* theme_ = nullptr;
    int side_ = 0;
    std::vector<ui::Surface> fruit_;
};

/// Draws a fruit with no tile, as large as fits in the middle of `box`.
void draw_fruit_icon(ui::Painter& painter, const Theme& theme, Kind kind, ui::Rect box, double opacity = 1);

/// Draws the theme's picture with this name, which fills a cell, as large as fits in the middle of `box`.
void draw_piece(ui::Painter& painter, const Theme& theme, std::string_view name, ui::Rect box,
                double opacity = 1);

/// Lists the board's tiles, each moved by `offset_of` its cell. Like fruit merge while they move as one.
template <typename OffsetOf>
std::vector<Tile> tiles_of(const Board& board, const GridLayout& layout, OffsetOf offset_of) {
    std::vector<Tile> tiles;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            const Kind kind = board.at({x, y});
            if (kind == kEmpty) continue;
            const ui::Point offset = offset_of(Cell{x, y});
            const Joins joins([&](ui::Point step) {
                const Cell neighbour{x + step.x, y - step.y};
                return board.at(neighbour) == kind && offset_of(neighbour) == offset;
            });
            tiles.push_back({kind, layout.rect_of({x, y}).corner() + offset, joins});
        }
    }
    return tiles;
}

inline std::vector<Tile> tiles_at(const Board& board, const GridLayout& layout, ui::Point offset) {
    return tiles_of(board, layout, [&](Cell /*cell*/) { return offset; });
}

}  // namespace fruitdrop
