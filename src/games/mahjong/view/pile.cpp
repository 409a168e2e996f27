#include "games/mahjong/view/pile.hpp"

#include "ui/raster.hpp"

namespace fruitdrop::mahjong {
namespace {

constexpr ui::Color kIvory = ui::rgb(0xfffaec);
constexpr ui::Color kRim = ui::rgb(0x6d5533);
constexpr ui::Color kLeftSide = ui::rgb(0xe3c58c);
constexpr ui::Color kLowSide = ui::rgb(0xb8924f);
constexpr ui::Color kBack = ui::rgb(0x1d8a72);
constexpr ui::Color kDimmed = ui::rgb(0xbab5c8);

int corner_radius(ui::Extent size) {
    return std::max(1, size.w / 7);
}

double depth_in_face(ui::Extent size, double x, double y) {
    return ui::depth_in_corner(std::min(x, size.w - x), std::min(y, size.h - y), corner_radius(size));
}

/// The face is drawn out toward the lower left, slice by slice: ivory on a green back.
ui::Surface blank_tile(ui::Extent size, int depth) {
    return ui::paint_pixels({size.w + depth, size.h + depth}, [&](double x, double y) {
        ui::Color color = ui::faded(kBack, 0);
        for (int slice = depth; slice > 0; --slice) {
            const double inside = depth_in_face(size, x - depth + slice, y - slice);
            const bool on_left = x - depth + slice < size.h - (y - slice);
            const ui::Color back = ui::mix(kBack, ui::kBlack, on_left ? 0 : 0.3);
            color = ui::mix(color, 3 * slice > 2 * depth ? back : (on_left ? kLeftSide : kLowSide),
                            ui::coverage(inside));
        }
        const double inside = depth_in_face(size, x - depth, y);
        const ui::Color top = ui::mix(kIvory, kLeftSide, 0.22 * y / size.h);
        return ui::mix(color, ui::mix(kRim, top, ui::coverage(inside - 0.8)), ui::coverage(inside));
    });
}

const std::string& svg_of(const AppContext& context, Face face) {
    return context.assets.on_demand(
        fmt::format("{}/{}.svg", face <= kMostKinds ? "themes/fruit" : "faces", face));
}

/// It falls mostly up and to the right, where no side shows that a tile is higher.
void draw_shadow(ui::Painter& painter, ui::Rect face, int depth) {
    const int reach = 2 * depth;
    const ui::Image& shadow = painter.images().get({{face.w, face.h, depth}, "shadow of a tile"}, [&] {
        const ui::Extent size{face.w + 2 * reach, face.h + 2 * reach};
        return ui::paint_pixels(size, [&](double x, double y) {
            const double inside =
                ui::depth_in_corner(std::min(x, size.w - x), std::min(y, size.h - y), 2 * reach);
            // The tile hides the middle, and clear pixels are quicker to draw.
            if (inside > 2 * reach) return ui::Color{.a = 0};
            return ui::faded(ui::rgb(0x120c28),
                             0.62 * ui::ease_in_out(std::min(1.0, std::max(0.0, inside) / (1.2 * reach))));
        });
    });
    painter.image(shadow, face.corner() + ui::Point{-reach + depth / 4, -reach - depth / 4});
}

}  // namespace

void draw_tile(ui::Painter& painter, const AppContext& context, ui::Rect face, int depth, Face picture,
               const TileLook& look) {
    const ui::Extent size{face.w, face.h};
    const int picture_side = ui::nearest(size.w * (0.8 + 0.04 * std::round(4 * look.zoom)));
    const ui::Color shade = look.dimmed ? kDimmed : ui::kWhite;
    const ui::Image& blank = painter.images().get({{size.w, depth}, "mahjong tile", shade},
                                                  [&] { return blank_tile(size, depth); });
    const ui::Image& drawing = painter.images().get({{picture, picture_side}, "mahjong face", shade}, [&] {
        return ui::rasterise_svg(svg_of(context, picture), picture_side);
    });
    face = face.moved(look.offset);
    painter.image(blank, {face.x - depth, face.y}, look.tint);
    painter.image(drawing, ui::around(face.centre(), drawing.size).corner(), look.tint);
    if (look.edge.a > 0) painter.outline(face, corner_radius(size), std::max(2, size.w / 14), look.edge);
}

void draw_pile(ui::Painter& painter, const ui::Screen& screen, const AppContext& context,
               const PileLayout& pile, const Position& position, bool dims_blocked, const TileLooks& looks) {
    // Dark on either background, since ivory would not stand out on white.
    painter.rounded(pile.card(), screen.px(ui::kCardRadius), ui::kDarkPalette.card);
    const std::vector<Place>& places = position.layout->places();
    std::vector<Tile> tiles = pile.back_to_front();
    std::erase_if(tiles, [&](Tile tile) { return !position.left[tile]; });

    for (auto layer = tiles.begin(); layer != tiles.end();) {
        const auto above =
            std::find_if(layer, tiles.end(), [&](Tile tile) { return places[tile].z != places[*layer].z; });
        for (auto tile = layer; tile != above && places[*layer].z > 0; ++tile)
            draw_shadow(painter, pile.face_of(*tile), pile.depth());
        for (; layer != above; ++layer) {
            TileLook look = looks.contains(*layer) ? looks.at(*layer) : TileLook{};
            look.dimmed = dims_blocked && !position.is_free(*layer);
            draw_tile(painter, context, pile.face_of(*layer), pile.depth(), position.faces[*layer], look);
        }
    }
}

}  // namespace fruitdrop::mahjong
