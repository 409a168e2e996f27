#include "shell/art/tile_art.hpp"

#include "shell/art/sprites.hpp"
#include "ui/raster.hpp"

namespace fruitdrop {
namespace {

constexpr int kSmallestSideWithFillets = 14;

/// Small cells give more of their room to the fruit, to keep its outline readable.
int fruit_side(int cell_side, double share = 1) {
    constexpr int kSmallCell = 24;
    return std::max(1, ui::nearest(cell_side * share * (cell_side < kSmallCell ? 0.86 : 0.76)));
}

ui::Color tile_color(const Theme& theme, Kind kind, Light light) {
    return ui::mix(ui::rgb(theme.look(kind).tile), ui::kWhite, light == Light::Bright ? 0.16 : 0);
}

}  // namespace

void TileArt::prepare(const Theme& theme, int cell_side) {
    if (theme_ == &theme && side_ == cell_side) return;
    theme_ = &theme;
    side_ = cell_side;
    fruit_.clear();
    for (const KindLook& look : theme.looks) fruit_.push_back(ui::rasterise_svg(look.svg, fruit_side(side_)));
}

void TileArt::draw(ui::Painter& painter, std::span<const Tile> tiles, Light light) const {
    ui::ImageKey key{.name = "tile " + theme_->id};
    for (const Tile& tile : tiles) {
        key.numbers = {tile.joins.bits(), tile.kind, side_, static_cast<int>(light)};
        const ui::Image& image = painter.images().get(key, [&] {
            ui::Surface body = TileShape(side_, tile_color(*theme_, tile.kind, light)).body(tile.joins);
            ui::draw_centred(fruit_.at(tile.kind - 1U), body, {side_ / 2, side_ * 49 / 100});
            return body;
        });
        painter.image(image, tile.at);
    }
    if (side_ < kSmallestSideWithFillets) return;
    for (const Tile& tile : tiles) draw_fillets(painter, tile, tile_color(*theme_, tile.kind, light), 0);
}

void TileArt::draw_halo(ui::Painter& painter, std::span<const Tile> tiles, int grow, ui::Color color) const {
    const TileShape shape(side_, color, grow);
    for (const Tile& tile : tiles) {
        const ui::Image& image =
            painter.images().get({{tile.joins.bits(), to_argb(color), side_, grow}, "halo"},
                                 [&] { return shape.body(tile.joins); });
        painter.image(image, tile.at + shape.body_place().corner());
        if (side_ >= kSmallestSideWithFillets) draw_fillets(painter, tile, color, grow);
    }
}

void TileArt::draw_fillets(ui::Painter& painter, const Tile& tile, ui::Color color, int grow) const {
    for (const ui::Point corner : Joins::kCorners) {
        if (!tile.joins.turns_in_at(corner)) continue;
        const TileShape shape(side_, color, grow);
        const ui::Image& image =
            painter.images().get({{2 * corner.x + corner.y, to_argb(color), side_, grow}, "fillet"},
                                 [&] { return shape.fillet(corner); });
        painter.image(image, tile.at + shape.fillet_place(corner).corner());
    }
}

void TileArt::draw_fruit(ui::Painter& painter, Kind kind, ui::Point centre, double share,
                         double opacity) const {
    const int side = fruit_side(side_, share);
    draw_fruit_icon(painter, *theme_, kind, ui::around(centre, {side, side}), opacity);
}

void draw_fruit_icon(ui::Painter& painter, const Theme& theme, Kind kind, ui::Rect box, double opacity) {
    draw_sprite(painter, fruit_sprite(theme, kind), box, opacity);
}

void draw_piece(ui::Painter& painter, const Theme& theme, std::string_view name, ui::Rect box,
                double opacity) {
    draw_sprite(painter, piece_sprite(theme, name), box, opacity);
}

}  // namespace fruitdrop
