#include "shell/art/sprites.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "ui/raster.hpp"

namespace fruitdrop {
namespace {

/// SDL's reader of SVG does not know `currentColor`, so the colour is written in its place.
std::string in_its_color(const Sprite& sprite) {
    return replace_all(sprite.svg, "currentColor", fmt::format("#{:06x}", to_argb(sprite.color) & 0xffffffU));
}

}  // namespace

Sprite fruit_sprite(const Theme& theme, Kind kind) {
    return {theme.id + "/" + std::to_string(kind), theme.look(kind).svg};
}

Sprite piece_sprite(const Theme& theme, std::string_view name) {
    const std::string key(name);
    return {theme.id + "/" + key, theme.pieces.at(key)};
}

Sprite sprite_of(const Theme& theme, const Thing& thing) {
    return thing.piece == Piece::None ? fruit_sprite(theme, thing.kind)
                                      : piece_sprite(theme, rule_of(thing.piece).name);
}

Sprite effect_sprite(const Assets& assets, const std::string& name, ui::Color color) {
    return {name, assets.sprites.at(name), color};
}

void draw_sprite(ui::Painter& painter, const Sprite& sprite, ui::Rect box, double opacity) {
    painter.sprite(sprite.name, sprite.svg, box.centre(), std::min(box.w, box.h),
                   ui::faded(ui::kWhite, opacity));
}

void SpritePoser::draw(ui::Painter& painter, const Sprite& sprite, ui::Point centre, int side,
                       const ui::Pose& pose, double opacity) {
    constexpr double kScaleSteps = 6;
    const int width = ui::nearest(pose.width * kScaleSteps);
    const int height = ui::nearest(pose.height * kScaleSteps);
    const int turn = ui::nearest((pose.turns - std::floor(pose.turns)) * kTurnSteps) % kTurnSteps;
    if (width <= 0 || height <= 0 || opacity <= 0) return;
    const ui::ImageKey key{{std::int64_t{side} << 32U | to_argb(sprite.color), width, height, turn},
                           sprite.name};
    const ui::Image& image = painter.images().get(key, [&] {
        ui::Surface& original = originals_[{side, sprite.color, sprite.name}];
        if (!original) original = ui::rasterise_svg(in_its_color(sprite), side);
        return ui::warped(original, {width / kScaleSteps, height / kScaleSteps, 1.0 * turn / kTurnSteps});
    });
    painter.image(image, ui::around(centre, image.size).corner(), ui::faded(ui::kWhite, opacity));
}

}  // namespace fruitdrop
