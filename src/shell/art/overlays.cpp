#include "shell/art/overlays.hpp"

namespace fruitdrop {
namespace {

int corner_of(const ui::Rect& cell, int line) {
    return std::min(cell.w / 4, 4 * line) + line;
}

}  // namespace

int mark_line(const ui::Viewport& viewport, int cell_side) {
    return std::clamp((cell_side + 6) / 13, 1, viewport.px(3, 5));
}

void draw_cursor(ui::Painter& painter, const ui::Palette& palette, ui::Rect cell, int line) {
    const ui::Rect ring = cell.inset(-line);
    painter.outline(ring.inset(-1), corner_of(cell, line) + 1, 2 * line + 2, palette.card);
    painter.outline(ring, corner_of(cell, line), line * 3 / 2, palette.highlight);
}

void draw_badge(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect cell, const Assets& assets,
                const std::string& sprite, ui::Color color) {
    const int side = std::min(viewport.px(22, 30), std::max(cell.w * 2 / 3, viewport.px(16)));
    const ui::Point centre{cell.right() - side / 4, cell.y + side / 4};
    painter.disc(centre, side, color);
    painter.sprite(sprite, assets.sprites.at(sprite), centre, side * 3 / 4, viewport.palette().card);
}

void draw_star(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect cell, const Assets& assets) {
    draw_badge(painter, viewport, cell, assets, "star", viewport.palette().good);
}

void draw_advice(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect cell, const Assets& assets) {
    const int line = mark_line(viewport, cell.w);
    painter.outline(cell.inset(-1), corner_of(cell, line) - line, line + 2, viewport.palette().card);
    painter.outline(cell, corner_of(cell, line) - line, line, viewport.palette().good);
    draw_star(painter, viewport, cell, assets);
}

}  // namespace fruitdrop
