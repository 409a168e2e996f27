#include "shell/art/map_camera.hpp"

#include <algorithm>
#include <utility>

namespace fruitdrop {

bool MapCamera::fit(const ui::Viewport& viewport, ui::Rect stage, std::vector<ui::Rect> cards) {
    constexpr double kLeastScale = 0.8;
    const ui::Extent painting = ui::kUsualWindow;
    const double scale = std::max({1.0 * stage.w / painting.w, 1.0 * stage.h / painting.h,
                                   1.0 * viewport.px(kLeastScale * painting.w) / painting.w});
    cards_ = std::move(cards);
    if (stage == stage_ && scale == scale_) return false;
    stage_ = stage;
    scale_ = scale;
    // Roads keep to the ground, so it is the sky that is cut off first.
    x_ = ui::Tween(stage.centred(size()).x);
    y_ = ui::Tween(stage.bottom() - size().h);
    return true;
}

void MapCamera::look_at(ui::Point spot, ui::Time now, ui::Time length) {
    if (stage_ == ui::Rect{}) return;
    const ui::Point offset{px(spot.x), px(spot.y)};
    ui::Point seen = target() + offset;
    const int to_neighbours = std::min(px(200), stage_.w / 2);
    seen.x = std::clamp(seen.x, stage_.x + to_neighbours, stage_.right() - to_neighbours);

    // Only a card that is above or below the spot can be in its way.
    const int x = covering(seen - offset).x + offset.x;
    ui::Rect clear{x - px(45), stage_.y, px(90), stage_.h};
    for (const ui::Rect card : cards_) {
        if (!card.overlaps(clear)) continue;
        card.centre().y < stage_.centre().y ? clear.cut_top(card.bottom() - clear.y)
                                            : clear.cut_bottom(clear.bottom() - card.y);
    }
    const int walker = px(125);
    seen.y = std::min(std::max(seen.y, clear.y + walker), clear.bottom() - px(100));
    move_to(seen - offset, now, length);
}

void MapCamera::drag(ui::Point by, ui::Time now) {
    move_to(frame(now).corner() + by, now, ui::Time(0));
}

ui::Point MapCamera::covering(ui::Point corner) const {
    return {std::clamp(corner.x, stage_.right() - size().w, stage_.x),
            std::clamp(corner.y, stage_.bottom() - size().h, stage_.y)};
}

void MapCamera::move_to(ui::Point corner, ui::Time now, ui::Time length) {
    x_.move_to(covering(corner).x, now, length);
    y_.move_to(covering(corner).y, now, length);
}

bool MapCamera::shows(ui::Rect box) const {
    return stage_.contains(box) &&
           std::ranges::none_of(cards_, [&](ui::Rect card) { return card.overlaps(box); });
}

ui::Rect MapCamera::frame(ui::Time now) const {
    return {ui::nearest(x_.at(now)), ui::nearest(y_.at(now)), size().w, size().h};
}

ui::Point MapCamera::to_window(ui::Point spot, ui::Time now) const {
    return frame(now).corner() + ui::Point{px(spot.x), px(spot.y)};
}

ui::Time MapCamera::next_change(ui::Time now) const {
    return std::min(x_.next_change(now), y_.next_change(now));
}

}  // namespace fruitdrop
