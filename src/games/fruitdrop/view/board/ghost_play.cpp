#include "games/fruitdrop/view/board/ghost_play.hpp"

#include "base/translate.hpp"
#include "games/fruitdrop/rules/tracked_play.hpp"
#include "games/fruitdrop/view/board/group_label.hpp"
#include "games/fruitdrop/view/board/payoff_picture.hpp"
#include "games/fruitdrop/view/board/things.hpp"
#include "shell/art/cue.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {
namespace {

constexpr ui::Time kGhostScene{900};

Group places_of_subject(const Payoff& payoff, const TrackedPlay& played) {
    Group origins = payoff.broken;
    for (const Shift& arrival : payoff.arrivals) origins.push_back(arrival.from);
    Group places;
    for (const Cell origin : origins) {
        if (const std::optional<Cell> place = played.place_of(origin)) places.push_back(*place);
    }
    return places;
}

}  // namespace

GhostPlay::GhostPlay(const BoardInPlay& game, const Payoff& payoff, ui::Time start)
    : start_(start), ends_in_group_(payoff.type == Payoff::Type::Joins) {
    TrackedPlay played({game.rules, game.style}, game.position);
    scenes_.push_back({game.position, {}, places_of_subject(payoff, played)});
    for (const Cell move : payoff.moves) {
        MoveEvents events;
        played.play(move, events);
        scenes_.back().move = std::get<Struck>(events.front()).taken();
        scenes_.push_back(
            {played.position(),
             BoardMotion::of_move(events, game.board.size(), start_of(scenes_.size()), kMoveLength),
             places_of_subject(payoff, played)});
    }
}

ui::Time GhostPlay::start_of(std::size_t scene) const {
    return start_ + kGhostScene * static_cast<int>(scene);
}

std::size_t GhostPlay::scene_at(ui::Time now) const {
    return std::min(static_cast<std::size_t>((now - start_) / kGhostScene), scenes_.size() - 1);
}

ui::Time GhostPlay::end() const {
    return start_of(scenes_.size()) + kGhostScene / 2;
}

ui::Time GhostPlay::next_change(ui::Time now) const {
    const std::size_t scene = scene_at(now);
    if (now < scenes_[scene].arrival.end()) return now;
    return scene + 1 < scenes_.size() ? start_of(scene + 1) : end();
}

void GhostPlay::draw(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                     const TileArt& art, const GridLayout& layout, ui::Time now) const {
    const std::size_t index = scene_at(now);
    const Scene& scene = scenes_[index];
    const ui::Palette& palette = viewport.palette();
    const auto offset_of = [&](Cell cell) { return in_pixels(layout, scene.arrival.offset(cell, now)); };
    const bool is_settled = now >= scene.arrival.end();
    ui::draw_board_ground(painter, viewport, layout.card());
    painter.clip(layout.card());
    draw_things(painter, art, layout, scene.position, is_settled ? OffsetOf(unmoved) : offset_of);
    painter.fill(layout.grid(), ui::faded(palette.card, Marker::kDimness));
    draw_things(painter, art, layout, only(scene.position, scene.lit),
                is_settled ? OffsetOf(unmoved) : offset_of);
    for (const BoardMotion::Leaver& leaver : scene.arrival.leavers(now))
        draw_piece(painter, art.theme(), rule_of(leaver.thing.piece).name,
                   layout.rect_of(leaver.thing.cell).moved(in_pixels(layout, leaver.offset)));
    if (is_settled) {
        const Marker marker{painter, viewport, assets, art, layout, scene.position};
        marker.draw_lifted(scene.move, palette.text, {}, Marker::kBoldEdge);
        draw_move_number(marker, scene.move, index + 1);
        if (scene.move.empty() && ends_in_group_) draw_dashes_around(marker, scene.lit);
    }
    painter.clip(std::nullopt);
    const ui::Rect card = layout.card();
    draw_group_label(painter, viewport,
                     ui::around({card.centre().x, card.y}, {viewport.px(110, 170), viewport.px(24, 36)}),
                     tr("Preview"));
}

}  // namespace fruitdrop
