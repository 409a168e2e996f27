#include "games/mahjong/view/pile.hpp"

#include "ui/raster.hpp"

namespace fruitdrop::mahjong {
namespace {

constexpr ui::Color kIvory = ui::rgb(0xfffdf4);
constexpr ui::Color kOldIvory = ui::rgb(0xeddfb8);
constexpr ui::Color kRim = ui::rgb(0x5d4a2e);
constexpr ui::Color kFelt = ui::rgb(0x123f3c);
constexpr ui::Color kDimmed = ui::rgb(0xdddbe0);
/// The sides of each layer, from the bottom. Neighbouring ones differ in lightness too.
constexpr std::array kSides{ui::rgb(0xa8854a), ui::rgb(0x1c7a52), ui::rgb(0xf0a020), ui::rgb(0x2f5fc4),
                            ui::rgb(0xee5a4c)};

std::size_t look_of_layer(int layer) {
    return layer == 0 ? 0 : 1 + static_cast<std::size_t>(layer - 1) % (kSides.size() - 1);
}

/// Higher tiles are paler.
ui::Color ivory_of(int layer) {
    return ui::mix(kOldIvory, kIvory, std::min(1.0, layer / 2.0));
}

int corner_radius(ui::Extent size) {
    return std::max(1, size.w / 9);
}

double depth_in_face(ui::Extent size, double x, double y) {
    return ui::depth_in_corner(std::min(x, size.w - x), std::min(y, size.h - y), corner_radius(size));
}

/// The face is drawn out toward the lower left, slice by slice.
ui::Surface blank_tile(ui::Extent size, int depth, int layer) {
    const ui::Color side = kSides.at(look_of_layer(layer));
    return ui::paint_pixels({size.w + depth, size.h + depth}, [&](double x, double y) {
        ui::Color color = ui::faded(side, 0);
        for (int slice = depth; slice > 0; --slice) {
            const double inside = depth_in_face(size, x - depth + slice, y - slice);
            const bool on_left = x - depth + slice < size.h - (y - slice);
            const double shade = (on_left ? 0 : 0.25) + (slice == depth ? 0.35 : 0);
            color = ui::mix(color, ui::mix(side, ui::kBlack, shade), ui::coverage(inside));
        }
        const double inside = depth_in_face(size, x - depth, y);
        const ui::Color rim = layer == 0 ? kRim : ui::mix(side, ui::kBlack, 0.3);
        const double rim_width = layer == 0 ? 0.8 : std::max(1.0, depth / 5.0);
        return ui::mix(color, ui::mix(rim, ivory_of(layer), ui::coverage(inside - rim_width)),
                       ui::coverage(inside));
    });
}

const std::string& svg_of(const AppContext& context, Face face) {
    return context.assets.on_demand(
        fmt::format("{}/{}.svg", face <= kMostKinds ? "themes/fruit" : "faces", face));
}

/// It falls all round the tile.
void draw_shadow(ui::Painter& painter, ui::Rect face, int depth) {
    const int reach = 2 * depth;
    const ui::Rect box = face.inset(-reach);
    const ui::Image& shadow = painter.images().get({{box.w, box.h, depth}, "shadow of a tile"}, [&] {
        return ui::paint_pixels({box.w, box.h}, [&](double x, double y) {
            const double inside =
                ui::depth_in_corner(std::min(x, box.w - x), std::min(y, box.h - y), 2 * reach);
            // The tile hides the middle, and clear pixels are quicker to draw.
            if (inside > 2 * reach) return ui::Color{.a = 0};
            const double share = std::clamp(inside / reach, 0.0, 1.0);
            return ui::faded(ui::rgb(0x120c28), 0.6 * share * share);
        });
    });
    painter.image(shadow, box.corner());
}

/// The sides that face away are hidden, so a band on the neighbours' margins stands in for them.
void draw_far_edges(ui::Painter& painter, ui::Rect face, int depth, int layer) {
    const int width = depth / 2;
    const ui::Color color = kSides.at(look_of_layer(layer));
    painter.fill({face.x, face.y - width, face.w, 2 * width}, color);
    painter.fill({face.right() - width, face.y - width / 2, 2 * width, face.h + width / 2}, color);
}

}  // namespace

void draw_tile(ui::Painter& painter, const AppContext& context, ui::Rect face, int depth, Face picture,
               const TileLook& look) {
    const ui::Extent size{face.w, face.h};
    const ui::Rect room = picture_in(face.moved(look.offset), depth);
    // The traditional pictures are upright, and the others square.
    constexpr double kUpright = 1.36;
    const double fitting = picture < kFirstClassic ? room.w : std::min(1.0 * room.h, room.w * kUpright);
    const int picture_side = ui::nearest(fitting * (1 + 0.025 * std::round(4 * look.zoom)));
    const ui::Color shade = look.dimmed ? kDimmed : ui::kWhite;
    const ui::Image& blank =
        painter.images().get({{size.w, size.h, depth, look.layer}, "mahjong tile", shade},
                             [&] { return blank_tile(size, depth, look.layer); });
    const ui::Image& drawing = painter.images().get({{picture, picture_side}, "mahjong face"}, [&] {
        return ui::rasterise_svg(svg_of(context, picture), picture_side);
    });
    face = face.moved(look.offset);
    painter.image(blank, {face.x - depth, face.y}, look.tint);
    painter.image(drawing, ui::around(room.centre(), drawing.size).corner(), look.tint);
    // The colours of the edges come round again from here, so the layer is given by its number too.
    const int badge = size.w * 2 / 5;
    constexpr int kSmallestBadge = 14;
    if (look.layer >= std::ssize(kSides) && badge >= kSmallestBadge) {
        const ui::Rect place{face.x, face.bottom() - badge, badge, badge};
        painter.disc(place.centre(), badge, ui::faded(ui::kDarkPalette.card, 0.85));
        painter.text(std::to_string(look.layer + 1), place, {badge * 3 / 4, ui::kWhite, ui::Align::Centre});
    }
    if (look.edge.a > 0) painter.outline(face, corner_radius(size), std::max(2, size.w / 14), look.edge);
}

void draw_pile(ui::Painter& painter, const ui::Screen& screen, const AppContext& context,
               const PileLayout& pile, const Position& position, bool dims_blocked, const TileLooks& looks) {
    // Dark on either background, since ivory would not stand out on white.
    painter.rounded(pile.card(), screen.px(ui::kCardRadius), kFelt);
    const std::vector<Place>& places = position.layout->places();
    std::vector<Tile> tiles = pile.back_to_front();
    std::erase_if(tiles, [&](Tile tile) { return !position.left[tile]; });
    // A stack casts one shadow, or a tall one would black its neighbours out.
    std::map<std::pair<int, int>, Tile> top_at;
    for (const Tile tile : tiles) top_at[{places[tile].x, places[tile].y}] = tile;
    const auto tops_a_stack = [&](Tile tile) {
        return places[tile].z > 0 && top_at.at({places[tile].x, places[tile].y}) == tile;
    };

    for (auto layer = tiles.begin(); layer != tiles.end();) {
        const auto above =
            std::find_if(layer, tiles.end(), [&](Tile tile) { return places[tile].z != places[*layer].z; });
        std::vector<Tile> tops;
        std::copy_if(layer, above, std::back_inserter(tops), tops_a_stack);
        for (const Tile tile : tops) draw_shadow(painter, pile.face_of(tile), pile.depth());
        for (const Tile tile : tops)
            draw_far_edges(painter, pile.face_of(tile), pile.depth(), places[tile].z);
        for (; layer != above; ++layer) {
            TileLook look = looks.contains(*layer) ? looks.at(*layer) : TileLook{};
            look.layer = places[*layer].z;
            look.dimmed = dims_blocked && !position.is_free(*layer);
            draw_tile(painter, context, pile.face_of(*layer), pile.depth(), position.faces[*layer], look);
        }
    }
}

void draw_plan(ui::Painter& painter, const ui::Screen& screen, const Layout& layout, ui::Rect box) {
    const PileLayout pile(layout, box, screen);
    for (const Tile tile : pile.back_to_front()) {
        const int layer = layout.places()[tile].z;
        const ui::Color side = kSides.at(look_of_layer(layer));
        const ui::Rect face = pile.face_of(tile);
        painter.fill(face, ui::mix(side, ui::kBlack, 0.2));
        painter.fill({face.x + 1, face.y, face.w - 1, face.h - 1},
                     ui::mix(ivory_of(layer), side, layer == 0 ? 0 : 0.45));
    }
}

}  // namespace fruitdrop::mahjong
