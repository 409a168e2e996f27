#include "games/fruitdrop/view/board/board_marks.hpp"

#include "games/fruitdrop/view/board/payoff_picture.hpp"
#include "games/fruitdrop/view/board/things.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop {

int Marker::line() const {
    return mark_line(viewport, layout.cell_side());
}

void Marker::draw(const BoardMarks& marks, bool is_settled) const {
    const ui::Palette& palette = viewport.palette();
    const bool lifts = is_settled && !marks.group.empty();
    const ui::Point lift{0, lifts ? -std::min(layout.cell_side() / 18, line()) : 0};
    if (is_settled) {
        const bool on_advice = lifts && std::ranges::count(marks.advice, marks.group.front()) > 0;
        if (!marks.lit.empty()) dim_all_but(marks.lit);
        if (marks.payoff) draw_payoff(*this, *marks.payoff, marks.blamed);
        if (!marks.payoff) draw_lifted(marks.blamed, palette.warning);
        draw_lifted(marks.played, palette.text);
        if (!on_advice) draw_lifted(marks.group, marks.selected ? palette.highlight : palette.text, lift);
        draw_lifted(marks.advice, palette.good, on_advice ? lift : ui::Point{});
    }
    if (lifts) draw_forecast(marks);
    if (marks.cursor) draw_cursor(painter, palette, layout.rect_of(*marks.cursor).moved(lift), line());
    if (is_settled) draw_badges(marks);
}

void Marker::draw_lifted(const Group& group, ui::Color edge, ui::Point lift, int lines) const {
    if (group.empty()) return;
    const ui::Color shadow = viewport.palette().card;
    art.draw_halo(painter, outline_of(position, group, layout, {}), (lines + 1) * line(), shadow);
    art.draw_halo(painter, outline_of(position, group, layout, lift), lines * line(), edge);
    // A piece has no tile to hide the middle of the halo.
    Group pieces = group;
    std::erase_if(pieces, [&](Cell cell) { return position.board.at(cell) != kEmpty; });
    for (const Cell cell : pieces)
        painter.rounded(layout.rect_of(cell).moved(lift).inset(line() / 2), layout.cell_side() / 5, shadow);
    draw_things(
        painter, art, layout, only(position, group), [&](Cell /*cell*/) { return lift; }, Light::Bright);
}

void Marker::draw_faint(const Group& group) const {
    if (group.empty()) return;
    const ui::Palette& palette = viewport.palette();
    art.draw_halo(painter, outline_of(position, group, layout, {}), (line() + 1) / 2, palette.text);
    draw_things(painter, art, layout, only(position, group), unmoved);
    for (const Cell cell : group) painter.fill(layout.rect_of(cell), ui::faded(palette.card, kDimness / 2));
}

void Marker::dim_all_but(const Group& lit) const {
    painter.fill(layout.grid(), ui::faded(viewport.palette().card, kDimness));
    draw_things(painter, art, layout, only(position, lit), unmoved);
}

/// What would break is ringed and wears a burst, so that it is not told by colour alone.
void Marker::draw_breaking(const Group& cells) const {
    const ui::Color gold = viewport.palette().gold;
    for (const Cell cell : cells) {
        draw_lifted({cell}, gold);
        draw_badge(painter, viewport, layout.rect_of(cell).inset(layout.cell_side() / 8), assets, "burst",
                   gold);
    }
}

void Marker::draw_forecast(const BoardMarks& marks) const {
    const ui::Palette& palette = viewport.palette();
    draw_breaking(marks.breaking);
    if (!marks.new_pod) return;
    const ui::Rect place = layout.rect_of(*marks.new_pod).inset(layout.cell_side() / 8);
    painter.pill(place, ui::faded(palette.card, 0.75));
    draw_piece(painter, art.theme(), rule_of(Piece::Pod).name, place);
}

void Marker::draw_badges(const BoardMarks& marks) const {
    const ui::Palette& palette = viewport.palette();
    const auto badge = [&](const Group& group, const char* sprite, ui::Color color) {
        if (!group.empty())
            draw_badge(painter, viewport, layout.rect_of(std::ranges::max(group)), assets, sprite, color);
    };
    badge(marks.advice, "star", palette.good);
    badge(marks.played, "tick", palette.text);
    badge(marks.blamed, "cross", palette.warning);
    for (const Cell cell : marks.flagged)
        draw_badge(painter, viewport, layout.rect_of(cell).inset(layout.cell_side() / 8), assets, "flag",
                   palette.gold);
}

}  // namespace fruitdrop
