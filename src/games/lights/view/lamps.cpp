#include "games/lights/view/lamps.hpp"

#include "base/cell_names.hpp"
#include "shell/art/overlays.hpp"
#include "ui/raster.hpp"

namespace fruitdrop::lights {
namespace {

constexpr Kind kLampFruit = 4;
constexpr ui::Color kDark = ui::rgb(0x2c2a52);
constexpr ui::Color kDarkFruit = ui::rgb(0x3a4c9c);
constexpr ui::Color kBright = ui::rgb(0xffc93c);

ui::Rect lamp_in(ui::Rect cell) {
    return cell.inset(std::max(1, cell.w / 22));
}

void draw_lamp(ui::Painter& painter, const Theme& theme, ui::Rect cell, double glow) {
    ui::Rect lamp = lamp_in(cell);
    const ui::Color color = ui::mix(kDark, kBright, glow);
    painter.rounded(lamp, lamp.w / 5, ui::mix(color, ui::kBlack, 0.3));
    lamp.h -= std::max(1, lamp.h / 18);
    painter.rounded(lamp, lamp.w / 5, color);
    if (glow > 0) {
        const int side = lamp.h;
        const ui::Image& halo = painter.images().get({{side}, "halo of a lamp"}, [&] {
            return ui::paint_pixels({side, side}, [&](double x, double y) {
                const double out = std::min(1.0, std::hypot(2 * x / side - 1, 2 * y / side - 1));
                return ui::faded(ui::kWhite, std::min(1.0, 2.4 * (1 - out)));
            });
        });
        painter.image(halo, ui::around(lamp.centre(), halo.size).corner(),
                      ui::faded(ui::rgb(0xfffbe0), glow));
    }
    // A lit fruit is larger too, so that colour is not the only sign.
    const int fruit = ui::nearest(lamp.w * (0.44 + 0.06 * std::round(4 * glow)));
    painter.sprite(theme.id + " lamp", theme.look(kLampFruit).svg, lamp.centre(), fruit,
                   ui::mix(kDarkFruit, ui::kWhite, glow));
}

/// Shows that the edges wrap, with a wire that runs through each row and column and past the edges.
void draw_open_edges(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& grid, Size size) {
    const ui::Rect card = grid.card();
    const int width = std::max(2, grid.cell_side() / 8);
    const ui::Color color = ui::mix(viewport.palette().track, viewport.palette().highlight, 0.45);
    for (int x = 0; x < size.width; ++x)
        painter.fill(ui::around({grid.rect_of({x, 0}).centre().x, card.centre().y}, {width, card.h}), color);
    for (int y = 0; y < size.height; ++y)
        painter.fill(ui::around({card.centre().x, grid.rect_of({0, y}).centre().y}, {card.w, width}), color);
}

}  // namespace

void draw_lamps(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const GridLayout& grid, const Position& position, const LampMarks& marks) {
    ui::draw_board_ground(painter, viewport, grid.card());
    const int line = mark_line(viewport, grid.cell_side());
    if (position.wraps) draw_open_edges(painter, viewport, grid, position.size);
    for (int x = 0; x < position.size.width; ++x) {
        for (int y = 0; y < position.size.height; ++y) {
            const ui::Rect cell = grid.rect_of({x, y});
            draw_lamp(painter, context.theme(), cell,
                      marks.glow ? marks.glow({x, y}) : static_cast<double>(position.is_on({x, y})));
            // The lamps look the same on either background, and so do their rings.
            if (marks.aim && position.steps_between(*marks.aim, {x, y}) == 1)
                painter.outline(lamp_in(cell).inset(line), lamp_in(cell).w / 6, (line + 1) / 2,
                                position.is_on({x, y}) ? kDark : ui::kDarkPalette.muted);
        }
    }
    if (marks.aim) draw_cursor(painter, ui::kDarkPalette, lamp_in(grid.rect_of(*marks.aim)), line);
    for (const Cell cell : marks.advice) {
        ui::Rect inner = grid.rect_of(cell).inset(grid.cell_side() / 7);
        draw_star(painter, viewport, inner, context.assets);
        // An advised lamp with enough room shows the name that the written solution gives it.
        if (inner.w < viewport.px(56)) continue;
        painter.text(cell_name(cell), inner.cut_bottom(viewport.px(ui::kWideGap)),
                     {viewport.px(15), position.is_on(cell) ? kDark : ui::kWhite});
    }
}

}  // namespace fruitdrop::lights
