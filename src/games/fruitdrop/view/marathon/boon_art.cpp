#include "games/fruitdrop/view/marathon/boon_art.hpp"

#include "base/join.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "shell/art/reward_art.hpp"

namespace fruitdrop {
namespace {

ui::Picture charm_picture(const AppContext& context, std::string_view id, Kind kind, bool is_spent) {
    return [&context, kind, badge = reward_picture(context.assets, "boon-" + std::string(id), !is_spent)](
               ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        badge(painter, viewport, box);
        // The badge leaves room for its kind, which looks different in each theme.
        const int side = std::min(box.w, box.h) * 11 / 20;
        if (kind != kEmpty) draw_fruit_icon(painter, context.theme(), kind, box.centred({side, side}));
    };
}

/// A Marathon may be the player's first sight of a piece, so a boon that brings one also explains it.
std::string sentence_about(const Boon& boon, const Theme& theme) {
    const KindNames names = kind_names_of(theme);
    const bool has_name = boon.kind != kEmpty && names != KindNames::Pieces;
    std::string sentence =
        tr(boon.sentence, has_name ? kind_name(boon.kind, names) : tr("pieces of this kind"));
    if (boon.rainbows > 0) sentence += " " + tr("A rainbow joins any group.");
    if (boon.pods + boon.late_pods + boon.group_for_pod > 0)
        sentence += " " + tr("A pod bursts all around it.");
    return sentence;
}

void draw_charm_figure(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box, const Charm& charm) {
    if (charm.figure.empty()) return;
    painter.pill(box, viewport.palette().accent);
    ui::draw_line(painter, box.inset(box.h / 8, 0), charm.figure, viewport.px(ui::kBodyText),
                  viewport.palette().on_accent);
}

void draw_charm_rows(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect area,
                     const std::vector<Charm>& charms, double bump) {
    const int count = static_cast<int>(charms.size());
    const int margin = viewport.px(10);
    area.h = std::min(area.h, count * viewport.px(56) + 2 * margin);
    ui::draw_card(painter, viewport, area);
    for (int index = 0; const Charm& charm : charms) {
        ui::Rect row = area.inset(margin).row(index++, count, viewport.px(ui::kTinyGap));
        const int hop = charm.figure.empty() ? 0 : ui::nearest(bump * row.h / 5);
        charm.picture(painter, viewport, row.cut_left(row.h, viewport.px(ui::kSmallGap)).moved({0, -hop}));
        // The figure stands under the name, so that it never squeezes a long one.
        const ui::Rect name = charm.figure.empty() ? row : row.cut_top(row.h * 9 / 20);
        painter.text(charm.name, name, {viewport.px(ui::kSmallText), viewport.palette().text});
        row.w = viewport.px(76);
        draw_charm_figure(painter, viewport, row, charm);
    }
}

void draw_charm_grid(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect area,
                     const std::vector<Charm>& charms, double bump) {
    const int count = static_cast<int>(charms.size());
    const int margin = viewport.px(6, 10);
    const ui::Rect room = area.inset(margin);
    const auto rows_for = [&](int columns) { return (count + columns - 1) / columns; };
    const auto side_for = [&](int columns) {
        return std::min({room.w / columns, room.h / rows_for(columns), viewport.px(58, 72)});
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more) {
        if (side_for(more) >= side_for(columns)) columns = more;
    }
    const int side = side_for(columns);
    area.h = std::min(area.h, viewport.is_tall() ? area.h : rows_for(columns) * side + 2 * margin);
    ui::draw_card(painter, viewport, area);
    const ui::Rect grid = area.centred({columns * side, rows_for(columns) * side});
    for (int index = 0; const Charm& charm : charms) {
        ui::Rect cell = grid.cell(index++, {columns, rows_for(columns)}, 0).inset(1);
        const int hop = charm.figure.empty() ? 0 : ui::nearest(bump * side / 5);
        charm.picture(painter, viewport, cell.moved({0, -hop}));
        draw_charm_figure(painter, viewport, cell.cut_bottom(viewport.px(20, 24)), charm);
    }
}

}  // namespace

Charm charm_of(const AppContext& context, const Boon& boon, bool is_spent) {
    return {std::string(boon.id), tr(boon.name),
            is_spent ? tr("This boon is used up.") : sentence_about(boon, context.theme()),
            charm_picture(context, boon.id, boon.kind, is_spent)};
}

Charm charm_of(const AppContext& context, const Twist& twist) {
    return {std::string(twist.id), tr(twist.name), tr(twist.sentence),
            charm_picture(context, twist.id, kEmpty, /*is_spent=*/false)};
}

void draw_charm(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box, const Charm& charm) {
    const ui::Palette& palette = viewport.palette();
    const bool is_upright = box.h > box.w;
    box = box.inset(viewport.px(6, 14));
    const int gap = viewport.px(6, 14);
    charm.picture(painter, viewport,
                  is_upright ? box.cut_top(std::min(box.w, box.h / 2), gap)
                             : box.cut_left(std::min(box.h, box.w / 4), gap));
    const ui::Align align = is_upright ? ui::Align::Centre : ui::Align::Left;
    const ui::TextStyle style{viewport.px(15, 20), palette.muted, align};
    const int name = viewport.px(23, 38);
    if (!is_upright)
        box = box.at_most(
            {box.w, name + painter.measure_paragraph(charm.sentence, {box.w, box.h - name}, style).h});
    painter.text(charm.name, box.cut_top(name), {viewport.px(19, 26), palette.text, align});
    painter.paragraph(charm.sentence, box, style);
}

Card charms_card(std::vector<Charm> charms, double bump) {
    std::vector<std::string> words;
    words.reserve(charms.size());
    for (const Charm& charm : charms)
        words.push_back(charm.name + (charm.figure.empty() ? "" : " ") + charm.figure);
    return {.words = join(words, ", "),
            .picture = [charms = std::move(charms), bump](ui::Painter& painter, const ui::Viewport& viewport,
                                                          ui::Rect area) {
                const bool has_names = !viewport.is_tall() && area.w >= viewport.px(200) &&
                                       area.h >= viewport.px(44) * (std::ssize(charms) + 1);
                (has_names ? draw_charm_rows : draw_charm_grid)(painter, viewport, area, charms, bump);
            }};
}

Card choice_heading(const std::string& title, const std::string& next, const std::optional<Charm>& twist) {
    const std::string warning = twist ? twist->sentence : "";
    const auto picture = [=](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) {
        const ui::Palette& palette = viewport.palette();
        ui::draw_card(painter, viewport, card);
        ui::Rect box = card.inset(viewport.px(8, 20), viewport.px(4, 12));
        if (twist) {
            ui::Rect row = box.cut_bottom(box.h * 9 / 20).at_most({viewport.px(600), box.h});
            twist->picture(painter, viewport, row.cut_left(row.h, viewport.px(ui::kGap)));
            ui::draw_paragraph(painter, row, warning, {viewport.px(ui::kNoteText), palette.warning});
        }
        box = box.at_most({box.w, viewport.px(64, 90)});
        ui::draw_line(painter, box.cut_top(box.h * 11 / 20), title, viewport.px(24, 36), palette.text);
        ui::draw_line(painter, box, next, viewport.px(ui::kBodyText), palette.highlight);
    };
    return {.words = title + ". " + next + ". " + warning, .picture = picture};
}

}  // namespace fruitdrop
