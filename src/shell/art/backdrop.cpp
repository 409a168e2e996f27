#include "shell/art/backdrop.hpp"

#include <utility>

namespace fruitdrop {

void Backdrop::draw_layer(ui::Painter& painter, const ui::Viewport& viewport, const Layer& layer,
                          ui::Time now) const {
    constexpr ui::Color kBeforeAnyPainting = ui::rgb(0xa6dcf2);
    if (layer.place == kPlainSky) return sky_.draw(painter, viewport.for_board(), now);
    const ui::Rect window = viewport.area();
    // While the window is being resized, the painting at its earlier size may not cover it.
    const ui::Image* image = painter.images().find(layer.key);
    ui::Rect frame = window.centred(image != nullptr ? image->size : ui::Extent{});
    if (layer.corner) frame = frame.moved(*layer.corner - frame.corner());
    if (!frame.contains(window)) painter.fill(window, kBeforeAnyPainting);
    if (image != nullptr) painter.image(*image, frame.corner());
}

void Backdrop::draw(ui::Painter& painter, const ui::Viewport& viewport, const std::string& place,
                    ui::Time now, ui::Time fade) {
    const ui::Rect frame = map_frame_.value_or(viewport.area());
    const std::string name = map_frame_ ? map_of(place) : place;
    const ui::Image* painting =
        place == kPlainSky ? nullptr : picture_.get(painter, name, {frame.w, frame.h});
    if (place == kPlainSky) shown_ = {.place = place};
    if (painting != nullptr && shown_.key != picture_.key()) {
        if (!shows(name)) {
            fade_start_ = now;
            fade_end_ = now + fade;
        }
        earlier_ = std::exchange(shown_, {name, picture_.key()});
    }
    if (map_frame_ && shows(name)) shown_.corner = frame.corner();
    if (painting == nullptr || now >= fade_end_) {
        // A painting takes megabytes, so the earlier one is freed at once.
        painter.images().forget(std::exchange(earlier_, {}).key);
        return draw_layer(painter, viewport, shown_, now);
    }
    draw_layer(painter, viewport, earlier_, now);
    painter.image(*painting, frame.corner(), ui::faded(ui::kWhite, opacity(now)));
}

ui::Time Backdrop::next_change(ui::Time now) const {
    return shows(kPlainSky) ? sky_.next_change(now) : ui::moving_until(fade_end_, now);
}

}  // namespace fruitdrop
