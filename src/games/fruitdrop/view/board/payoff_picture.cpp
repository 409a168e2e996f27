#include "games/fruitdrop/view/board/payoff_picture.hpp"

#include <array>
#include <set>

#include "games/fruitdrop/view/board/arrow.hpp"
#include "games/fruitdrop/view/board/things.hpp"
#include "shell/art/icons.hpp"
#include "shell/art/sprites.hpp"

namespace fruitdrop {
namespace {

constexpr std::array<Cell, 4> kFourWays{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

bool is_among(Cell cell, const Group& group) {
    return std::ranges::find(group, cell) != group.end();
}

Group ends_of(const Payoff& payoff, Cell Shift::*end) {
    Group cells;
    for (const Shift& arrival : payoff.arrivals) cells.push_back(arrival.*end);
    return cells;
}

/// Things that touch and move as one share an arrow. It starts from the one that leads the way.
std::vector<Shift> leading_shifts(std::vector<Shift> shifts) {
    const auto way_of = [](Shift shift) {
        return Cell{shift.to.x - shift.from.x, shift.to.y - shift.from.y};
    };
    std::erase_if(shifts, [](Shift shift) { return shift.from == shift.to; });
    std::ranges::stable_sort(shifts, std::greater(), [&](Shift shift) {
        return way_of(shift).x * shift.from.x + way_of(shift).y * shift.from.y;
    });
    std::vector<Shift> leaders;
    while (!shifts.empty()) {
        std::vector block{leaders.emplace_back(shifts.front())};
        shifts.erase(shifts.begin());
        for (std::size_t next = 0; next < block.size(); ++next) {
            const auto is_apart = [&, member = block[next]](Shift other) {
                return way_of(other) != way_of(member) ||
                       std::abs(other.from.x - member.from.x) + std::abs(other.from.y - member.from.y) > 1;
            };
            const auto touching = std::ranges::stable_partition(shifts, is_apart);
            block.insert(block.end(), touching.begin(), touching.end());
            shifts.erase(touching.begin(), touching.end());
        }
    }
    return leaders;
}

/// A ghost is smaller than a real thing, and keeps to a corner of a cell that holds something now.
ui::Rect ghost_place(const Marker& marker, Cell cell) {
    const ui::Rect box = marker.layout.rect_of(cell);
    return marker.position.at(cell).is_empty() ? box.inset(box.w / 7)
                                               : box.cell(2, {2, 2}, 0).moved({box.w / 30, -box.w / 30});
}

void draw_ghost(const Marker& marker, const Thing& thing) {
    const ui::Palette& palette = marker.viewport.palette();
    const Theme& theme = marker.art.theme();
    const bool is_small = !marker.position.at(thing.cell).is_empty();
    const ui::Rect box = ghost_place(marker, thing.cell);
    const ui::Color tile = thing.kind == kEmpty ? palette.text : ui::rgb(theme.look(thing.kind).tile);
    marker.painter.rounded(box, box.w / 4, ui::mix(palette.card, tile, is_small ? 0.9 : 0.45));
    marker.painter.outline(box, box.w / 4, std::max(1, marker.line() / 2), palette.gold);
    draw_sprite(marker.painter,
                thing.kind != kEmpty ? fruit_sprite(theme, thing.kind) : sprite_of(theme, thing),
                box.inset(box.w / 10), is_small ? 0.9 : 0.65);
}

void draw_ghosts(const Marker& marker, const Payoff& payoff, std::span<const Shift> shifts) {
    const Group sources = ends_of(payoff, &Shift::from);
    for (const Shift& arrival : shifts) {
        if (is_among(arrival.to, sources)) continue;
        const Thing thing = marker.position.at(arrival.from);
        draw_ghost(marker, {arrival.to, thing.kind, thing.piece});
    }
    if (payoff.new_pod) draw_ghost(marker, {*payoff.new_pod, kEmpty, Piece::Pod});
}

void draw_arrows(const Marker& marker, const Payoff& payoff) {
    const ui::Palette& palette = marker.viewport.palette();
    const int side = marker.layout.cell_side();
    for (const Shift& shift : leading_shifts(payoff.arrivals)) {
        const ui::Point to = ghost_place(marker, shift.to).centre();
        const ui::Point aside{to.x - marker.layout.rect_of(shift.to).centre().x, 0};
        const ui::Point from = marker.layout.rect_of(shift.from).centre() + aside;
        // The arrow stops short at both ends, so that it hides neither the thing nor its ghost.
        const ui::Point way = to - from;
        const double share = side / std::hypot(way.x, way.y);
        const auto part = [&](double cells) {
            return ui::Point{ui::nearest(way.x * share * cells), ui::nearest(way.y * share * cells)};
        };
        draw_arrow(marker.painter, from + part(0.24), to - part(0.2),
                   {std::max(2, side / 8), palette.gold, ui::kDarkPalette.card});
    }
}

/// The hand points at the group from its lowest corner, and so covers little of it.
void draw_hand(const Marker& marker, const Group& group) {
    const Cell cell = std::ranges::max(group, {}, [](Cell each) { return std::pair(-each.y, each.x); });
    const ui::Rect place = marker.layout.rect_of(cell);
    const int side = std::clamp(place.w, marker.viewport.px(24, 40), marker.viewport.px(72));
    const ui::Rect box{place.x + place.w * 6 / 10, place.y + place.h / 2, side, side};
    draw_icon(marker.painter, marker.assets, "hand", box.pushed_into(marker.layout.card()), ui::kWhite);
}

/// Of a burst, only the pod is marked, since the fruit that it takes may yet be far from it.
Group marked_part(const Marker& marker, const Group& taken) {
    const bool is_burst = !taken.empty() && marker.position.at(taken.front()).piece == Piece::Pod;
    return is_burst ? Group{taken.front()} : taken;
}

}  // namespace

void draw_move_number(const Marker& marker, const Group& group, std::size_t number) {
    if (group.empty()) return;
    const ui::Palette& palette = marker.viewport.palette();
    const Cell cell = std::ranges::max(group, {}, [](Cell each) { return std::pair(each.y, -each.x); });
    const int side = marker.viewport.px(16, 28);
    const ui::Rect disc =
        ui::around(marker.layout.rect_of(cell).corner() + ui::Point{side / 5, side / 5}, {side, side})
            .pushed_into(marker.layout.card());
    marker.painter.disc(disc.centre(), side + marker.line(), number == 1 ? palette.card : palette.text);
    marker.painter.disc(disc.centre(), side, number == 1 ? palette.text : palette.card);
    marker.painter.text(std::to_string(number), disc,
                        {side * 3 / 4, number == 1 ? palette.card : palette.text, ui::Align::Centre});
}

void draw_dashes_around(const Marker& marker, const Group& cells) {
    const ui::Palette& palette = marker.viewport.palette();
    const std::set<Cell> inside(cells.begin(), cells.end());
    const int side = marker.layout.cell_side();
    for (const Cell cell : cells) {
        for (const Cell way : kFourWays) {
            if (inside.contains({cell.x + way.x, cell.y + way.y})) continue;
            const ui::Point edge =
                marker.layout.rect_of(cell).centre() + ui::Point{way.x * side / 2, -way.y * side / 2};
            const auto stroke = [&](int along, int length, int width, ui::Color color) {
                marker.painter.fill(
                    ui::around(edge + ui::Point{way.y * along, way.x * along},
                               way.x == 0 ? ui::Extent{length, width} : ui::Extent{width, length}),
                    color);
            };
            // A dark line under the dashes sets them off from a yellow tile.
            stroke(0, side, 2 * marker.line(), ui::kDarkPalette.card);
            for (const int dash : {-1, 0, 1}) stroke(dash * side / 3, side / 5, marker.line(), palette.gold);
        }
    }
}

void draw_payoff(const Marker& marker, const Payoff& payoff, const Group& blamed) {
    const ui::Palette& palette = marker.viewport.palette();
    const Group& first = payoff.taken.front();
    const std::size_t shown = payoff.is_near() ? payoff.taken.size() : 1;
    // The arrows of several moves would cross, so the preview shows how things move then.
    const bool is_at_once = payoff.moves.size() == 1;
    marker.dim_all_but(ends_of(payoff, &Shift::from));
    for (std::size_t move = 1; move < shown; ++move)
        marker.draw_faint(marked_part(marker, payoff.taken[move]));
    marker.draw_lifted(blamed, palette.warning);
    marker.draw_breaking(payoff.broken);
    if (is_at_once && payoff.type == Payoff::Type::Joins)
        draw_dashes_around(marker, ends_of(payoff, &Shift::to));
    // Only a ghost at which an arrow ends may lie over the group to take, which must stay easy to see.
    if (is_at_once) draw_ghosts(marker, payoff, payoff.arrivals);
    marker.draw_lifted(first, palette.text, {}, Marker::kBoldEdge);
    if (is_at_once) {
        draw_ghosts(marker, payoff, leading_shifts(payoff.arrivals));
        draw_arrows(marker, payoff);
    }
    for (std::size_t move = 0; shown > 1 && move < shown; ++move)
        draw_move_number(marker, marked_part(marker, payoff.taken[move]), move + 1);
    draw_hand(marker,
              marker.position.board.at(payoff.moves.front()) == kEmpty ? Group{payoff.moves.front()} : first);
}

}  // namespace fruitdrop
