#include "games/mahjong/view/pile.hpp"

#include "ui/raster.hpp"

namespace fruitdrop::mahjong {
namespace {

constexpr ui::Color kIvory = ui::rgb(0xfffdf4);
constexpr ui::Color kOldIvory = ui::rgb(0xfbefcf);
constexpr ui::Color kRim = ui::rgb(0x5d4a2e);
constexpr ui::Color kFelt = ui::rgb(0x123f3c);
/// A blocked tile's top has this colour, and its picture is multiplied by it. Its sides keep the colour of
/// their layer.
constexpr ui::Color kDimmed = ui::rgb(0xaab0bc);
/// Each layer, from the bottom up, has a colour for its sides. Neighbours differ in lightness too.
constexpr std::array kSides{ui::rgb(0xa8854a), ui::rgb(0x1c7a52), ui::rgb(0xf0a020), ui::rgb(0x2f5fc4),
                            ui::rgb(0xee5a4c)};

std::size_t look_of_layer(int layer) {
    return layer == 0 ? 0 : 1 + static_cast<std::size_t>(layer - 1) % (kSides.size() - 1);
}

int corner_radius(ui::Extent size) {
    return std::max(1, size.w / 9);
}

double depth_in_face(ui::Extent size, double x, double y) {
    return ui::depth_in_corner(std::min(x, size.w - x), std::min(y, size.h - y), corner_radius(size));
}

/// A tile's thickness is made by repeating its face toward the lower right, slice by slice.
ui::Surface blank_tile(ui::Extent size, int depth, int layer, bool dimmed) {
    const ui::Color side = kSides.at(look_of_layer(layer));
    // Higher tiles are paler.
    const ui::Color top = dimmed ? kDimmed : ui::mix(kOldIvory, kIvory, layer / 3.0);
    const ui::Color rim = layer == 0 ? kRim : ui::mix(side, ui::kBlack, 0.35);
    const double rim_width = layer == 0 ? 0.8 : std::max(1.0, size.w / 40.0);
    return ui::paint_pixels({size.w + depth, size.h + depth}, [&](double x, double y) {
        ui::Color color = ui::faded(side, 0);
        const bool on_right = size.w - x < size.h - y;
        for (int slice = depth; slice > 0; --slice) {
            const double shade = (on_right ? 0 : 0.22) + (slice == depth && depth > 1 ? 0.4 : 0);
            color = ui::mix(color, ui::mix(side, ui::kBlack, shade),
                            ui::coverage(depth_in_face(size, x - slice, y - slice)));
        }
        const double inside = depth_in_face(size, x, y);
        return ui::mix(color, ui::mix(rim, top, ui::coverage(inside - rim_width)), ui::coverage(inside));
    });
}

const std::string& svg_of(const AppContext& context, Face face) {
    return context.assets.on_demand(
        fmt::format("{}/{}.svg", face <= kMostKinds ? "themes/fruit" : "faces", face));
}

/// A shadow falls mostly to the lower right. The little that falls the other way marks the far edges.
void draw_shadow(ui::Painter& painter, ui::Rect face, int depth) {
    const int reach = std::max(2, face.w * 3 / 10);
    const ui::Rect box = face.joined(face.moved({depth, depth})).inset(-reach).moved({reach / 4, reach / 4});
    const ui::Image& shadow = painter.images().get({{box.w, box.h, reach}, "shadow of a tile"}, [&] {
        return ui::paint_pixels({box.w, box.h}, [&](double x, double y) {
            const double inside =
                ui::depth_in_corner(std::min(x, box.w - x), std::min(y, box.h - y), 2 * reach);
            // The tile hides the middle, and clear pixels are quicker to draw.
            if (inside > 2 * reach) return ui::Color{.a = 0};
            const double share = std::clamp(inside / reach, 0.0, 1.0);
            return ui::faded(ui::rgb(0x120c28), 0.62 * share * share);
        });
    });
    painter.image(shadow, box.corner());
}

}  // namespace

void draw_tile(ui::Painter& painter, const AppContext& context, ui::Rect face, int depth, Face picture,
               const TileLook& look) {
    const ui::Extent size{face.w, face.h};
    const ui::Rect room = picture_in(face.moved(look.offset), depth);
    // The traditional pictures are taller than they are wide, and the others are square.
    constexpr double kUpright = 1.36;
    const double fitting = picture < kFirstClassic ? room.w : std::min(1.0 * room.h, room.w * kUpright);
    const int picture_side = ui::nearest(fitting * (1 + 0.025 * std::round(4 * look.zoom)));
    const ui::Image& blank = painter.images().get(
        {{size.w, size.h, depth, look.layer}, look.dimmed ? "blocked mahjong tile" : "mahjong tile"},
        [&] { return blank_tile(size, depth, look.layer, look.dimmed); });
    const ui::Color shade = look.dimmed ? kDimmed : ui::kWhite;
    const ui::Image& drawing = painter.images().get({{picture, picture_side}, "mahjong face", shade}, [&] {
        return ui::rasterise_svg(svg_of(context, picture), picture_side);
    });
    face = face.moved(look.offset);
    painter.image(blank, face.corner(), look.tint);
    if (look.edge.a > 0) painter.outline(face, corner_radius(size), std::max(2, size.w / 14), look.edge);
    painter.image(drawing, ui::around(room.centre(), drawing.size).corner(), look.tint);
    // The sides' colours repeat from this layer up, so a badge gives the layer's number too.
    const int badge = size.w * 2 / 5;
    constexpr int kSmallestBadge = 14;
    if (look.layer >= std::ssize(kSides) && badge >= kSmallestBadge) {
        const ui::Rect place{face.x, face.bottom() - badge, badge, badge};
        painter.disc(place.centre(), badge, ui::faded(ui::kDarkPalette.card, 0.85));
        painter.text(std::to_string(look.layer + 1), place, {badge * 3 / 4, ui::kWhite, ui::Align::Centre});
    }
}

void draw_pile(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
               const PileLayout& pile, const Position& position, bool dims_blocked, const TileLooks& looks) {
    // The table is dark in both palettes, since ivory would not stand out on white.
    painter.rounded(pile.card().inset(1), viewport.px(ui::kCardRadius), kFelt);
    painter.outline(pile.card(), viewport.px(ui::kCardRadius), viewport.px(ui::kRim),
                    viewport.for_board().palette().rim);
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
        for (const Tile tile : std::span(layer, above)) {
            if (tops_a_stack(tile)) draw_shadow(painter, pile.face_of(tile), pile.depth());
        }
        for (; layer != above; ++layer) {
            TileLook look = looks.contains(*layer) ? looks.at(*layer) : TileLook{};
            look.layer = places[*layer].z;
            look.dimmed = dims_blocked && !position.is_free(*layer);
            draw_tile(painter, context, pile.face_of(*layer), pile.depth(), position.faces[*layer], look);
        }
    }
}

void draw_plan(ui::Painter& painter, const ui::Viewport& viewport, const Layout& layout, ui::Rect box) {
    const PileLayout pile(layout, box, viewport);
    for (const Tile tile : pile.back_to_front()) {
        const int layer = layout.places()[tile].z;
        const ui::Color side = kSides.at(look_of_layer(layer));
        const ui::Rect face = pile.face_of(tile);
        painter.fill(face.joined(face.moved({pile.depth(), pile.depth()})), ui::mix(side, ui::kBlack, 0.2));
        painter.fill({face.x + 1, face.y + 1, face.w - 1, face.h - 1},
                     ui::mix(kIvory, side, layer == 0 ? 0.2 : 0.45));
    }
}

}  // namespace fruitdrop::mahjong
