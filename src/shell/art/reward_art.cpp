#include "shell/art/reward_art.hpp"

#include <fmt/format.h>

#include <array>
#include <numbers>

#include "shell/art/icons.hpp"
#include "ui/raster.hpp"

namespace fruitdrop {
namespace {

ui::Surface dimmed(ui::Surface picture) {
    constexpr ui::Color kShade = ui::rgb(0xa08a68);
    constexpr ui::Color kLight = ui::rgb(0xf4e6c4);
    std::array<std::uint32_t, 256> tones{};
    for (int lightness = 0; std::uint32_t & tone : tones)
        tone = to_argb(ui::faded(ui::mix(kShade, kLight, lightness++ / 255.0), 0));
    for (std::uint32_t& pixel : ui::pixels_of(picture)) {
        const ui::Color color = ui::rgb(pixel);
        pixel = (pixel & 0xff000000U) | tones.at((3U * color.r + 6U * color.g + color.b) / 10);
    }
    return picture;
}

void draw_flying_sparkles(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                          ui::Rect from, double flown) {
    constexpr int kSparkles = 12;
    if (flown <= 0 || flown >= 1) return;
    for (int index = 0; index < kSparkles; ++index) {
        const bool is_large = index % 2 == 0;
        const double angle = 2 * std::numbers::pi * index / kSparkles + flown / 2;
        const double reach = from.w * (0.35 + (is_large ? 0.6 : 0.4) * ui::ease_out(flown));
        const ui::Point at{ui::nearest(reach * std::cos(angle)), ui::nearest(reach * std::sin(angle))};
        const int side = from.w / (is_large ? 3 : 5);
        draw_icon(painter, assets, "sparkle", ui::around(from.centre() + at, {side, side}),
                  ui::faded(is_large ? viewport.palette().gold : ui::kWhite, 2 - 2 * flown));
    }
}

}  // namespace

ui::Picture reward_picture(const Assets& assets, const std::string& id, bool is_won) {
    return [&assets, path = "pictures/rewards/" + id + ".svg", is_won](
               ui::Painter& painter, const ui::Viewport& /*viewport*/, ui::Rect box) {
        const int side = std::max(1, std::min(box.w, box.h));
        const ui::Image& image = painter.images().get({{side, is_won ? 1 : 0}, path}, [&] {
            ui::Surface picture = ui::rasterise_svg(assets.on_demand(path), side);
            return is_won ? std::move(picture) : dimmed(std::move(picture));
        });
        painter.image(image, box.centred(image.size).corner());
    };
}

void draw_count(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect line, int have, int need) {
    const ui::Palette& palette = viewport.palette();
    const ui::Rect figures = painter.text(fmt::format("{}/{}", std::min(have, need), need), line,
                                          {viewport.px(ui::kSmallText), palette.muted, ui::Align::Right});
    line.cut_right(figures.w, viewport.px(ui::kSmallGap));
    ui::draw_bar(painter, line.centred({line.w, viewport.px(ui::kBarHeight)}), 1.0 * have / need,
                 palette.track, palette.primary);
}

void draw_reward_banner(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                        ui::Rect area, const RewardBanner& banner, double arrived, double sparkled) {
    const ui::Palette& palette = viewport.palette();
    // In a column the picture stands above the words, and elsewhere beside them.
    const bool is_upright = area.w < viewport.px(400);
    const int side = std::min(viewport.px(is_upright ? 76 : 98, 132), area.h);
    const int height = is_upright ? std::min(side + viewport.px(124, 150), area.h) : side;
    ui::Rect place = area.cut_top(height).at_most({viewport.px(520, 600), height});
    // It comes in from the right, so that it does not cross the title or the goals on its way.
    place.x += ui::nearest((1 - arrived) * (viewport.area().right() - place.x));

    // The picture overhangs the card, as a seal does a letter.
    const int edge = viewport.px(3, 4);
    ui::Rect card = place.inset(edge, side / 10);
    is_upright ? card.cut_top(side / 2) : card.cut_left(side / 2);
    painter.rounded(card.inset(-edge), viewport.px(ui::kCardRadius) + edge, palette.gold);
    ui::draw_card(painter, viewport, card);
    const ui::Rect seal = (is_upright ? place.cut_top(side) : place.cut_left(side)).centred({side, side});
    banner.picture(painter, viewport, seal);
    draw_flying_sparkles(painter, viewport, assets, seal, sparkled);

    ui::Rect words = place.within(card.inset(0, viewport.px(6, 11))).inset(viewport.px(10, 14), 0);
    const ui::Align align = is_upright ? ui::Align::Centre : ui::Align::Left;
    painter.text(banner.caption, words.cut_top(viewport.px(17, 21)),
                 {viewport.px(ui::kSmallText), palette.highlight, align});
    painter.text(banner.title, words.cut_top(viewport.px(27, 36)),
                 {viewport.px(23, 30), palette.text, align});
    ui::draw_paragraph(painter, words, banner.detail, {viewport.px(ui::kNoteText), palette.muted, align});
}

}  // namespace fruitdrop
