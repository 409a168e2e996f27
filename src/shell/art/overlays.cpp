#include "shell/art/overlays.hpp"

namespace fruitdrop {
namespace {

int corner_of(const ui::Rect& cell, int line) {
    return std::min(cell.w / 4, 4 * line) + line;
}

}  // namespace

int mark_line(const ui::Screen& screen, int cell_side) {
    return std::clamp((cell_side + 6) / 13, 1, screen.px(3, 5));
}

void draw_cursor(ui::Painter& painter, const ui::Palette& palette, ui::Rect cell, int line) {
    const ui::Rect ring = cell.inset(-line);
    painter.outline(ring.inset(-1), corner_of(cell, line) + 1, 2 * line + 2, palette.card);
    painter.outline(ring, corner_of(cell, line), line * 3 / 2, palette.highlight);
}

void draw_badge(ui::Painter& painter, const ui::Screen& screen, ui::Rect cell, const Assets& assets,
                const std::string& sprite, ui::Color color) {
    const int side = std::min(screen.px(22, 30), std::max(cell.w * 2 / 3, screen.px(16)));
    const ui::Point centre{cell.right() - side / 4, cell.y + side / 4};
    painter.disc(centre, side, color);
    painter.sprite(sprite, assets.sprites.at(sprite), centre, side * 3 / 4, screen.palette().card);
}

void draw_star(ui::Painter& painter, const ui::Screen& screen, ui::Rect cell, const Assets& assets) {
    draw_badge(painter, screen, cell, assets, "star", screen.palette().good);
}

void draw_advice(ui::Painter& painter, const ui::Screen& screen, ui::Rect cell, const Assets& assets) {
    const int line = mark_line(screen, cell.w);
    painter.outline(cell.inset(-1), corner_of(cell, line) - line, line + 2, screen.palette().card);
    painter.outline(cell, corner_of(cell, line) - line, line, screen.palette().good);
    draw_star(painter, screen, cell, assets);
}

}  // namespace fruitdrop
