#include "games/slide/view/tiles.hpp"

#include <array>

#include "ui/raster.hpp"

namespace fruitdrop::slide {
namespace {

/// Each row of the solved board has a colour, and dark figures can be read on all of them.
constexpr std::array kRowColors{ui::rgb(0xff9aa8), ui::rgb(0xffb864), ui::rgb(0xf7dc5a),
                                ui::rgb(0x9fe08a), ui::rgb(0x86d0f5), ui::rgb(0xcdb0fa)};

/// Returns the overlay that rounds the corners and bevels the edges of a square of the picture.
const ui::Image& seam(ui::Painter& painter, int side, ui::Color ground) {
    return painter.images().get({{side, to_argb(ground)}, "seam"}, [&] {
        const double gap = std::max(0.5, side / 60.0);
        const double bevel = std::max(1.0, side / 32.0);
        return ui::paint_pixels({side, side}, [&](double x, double y) {
            const double depth =
                ui::depth_in_corner(std::min(x, side - x) - gap, std::min(y, side - y) - gap, side / 9.0);
            const ui::Color edge =
                ui::faded(x + y < side ? ui::kWhite : ui::kBlack, 0.35 * ui::coverage(bevel - depth));
            return ui::mix(ground, edge, ui::coverage(depth));
        });
    });
}

void draw_badge(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect tile, int number,
                double opacity) {
    const int side = std::clamp(tile.w / 4, viewport.px(20), viewport.px(34));
    if (opacity <= 0 || tile.w < 2 * side) return;
    const ui::Rect badge{tile.x + tile.w / 16, tile.y + tile.w / 16, side, side};
    painter.disc(badge.centre(), side, ui::faded(ui::kDarkPalette.card, 0.8 * opacity));
    painter.text(std::to_string(number), badge,
                 {side * 3 / 5, ui::faded(ui::kWhite, opacity), ui::Align::Centre});
}

}  // namespace

void draw_tiles(ui::Painter& painter, const ui::Viewport& viewport, const AppContext& context,
                const GridLayout& grid, const Position& position, const SlideMarks& marks) {
    constexpr int kSmallestNumbered = 18;
    ui::draw_board_ground(painter, viewport, grid.card());
    const int side = grid.cell_side();
    const ui::Image* picture = chosen_picture(painter, context, grid.grid().w);
    const auto badges = static_cast<double>(shows_numbers(context));
    for (int tile = 0; tile < position.place_count(); ++tile) {
        if (tile == kGap && (picture == nullptr || marks.completion <= 0)) continue;
        const ui::Point corner =
            marks.corner_of ? marks.corner_of(tile)
                            : grid.rect_of(cell_of_place(position.place_of(tile), position.side)).corner();
        const ui::Rect box{corner.x, corner.y, side, side};
        const int home = position.home_of(tile);
        const double seams = picture != nullptr ? 1 - marks.completion : 1;
        if (picture != nullptr) {
            painter.copy(*picture, {home % position.side * side, home / position.side * side, side, side},
                         corner, ui::faded(ui::kWhite, tile == kGap ? marks.completion : 1));
            if (tile != kGap) draw_badge(painter, viewport, box, tile, seams * badges);
        } else {
            painter.fill(box, kRowColors.begin()[home / position.side]);
            if (side >= kSmallestNumbered)
                painter.text(std::to_string(tile), box,
                             {side / 2, ui::kDarkPalette.on_accent, ui::Align::Centre});
        }
        if (std::ranges::count(marks.lit, tile) > 0) painter.fill(box, ui::faded(ui::kWhite, 0.22));
        if (seams > 0)
            painter.image(seam(painter, side, viewport.palette().card), corner, ui::faded(ui::kWhite, seams));
    }
}

}  // namespace fruitdrop::slide
