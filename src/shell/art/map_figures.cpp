#include "shell/art/map_figures.hpp"

#include <array>
#include <numbers>

#include "engine/measure.hpp"
#include "ui/tween.hpp"

namespace fruitdrop {
namespace {

/// The figures stand on a painting, and so have the same colours in every palette.
constexpr ui::Color kMapInk = ui::rgb(0x3a1a0a);

}  // namespace

void draw_map_figure(ui::Painter& painter, const Assets& assets, const std::string& name, ui::Rect box,
                     ui::Color tint) {
    const std::string path = "pictures/map/" + name + ".svg";
    painter.sprite(path, assets.on_demand(path), box.centre(), std::min(box.w, box.h), tint);
}

void draw_stop(ui::Painter& painter, const Assets& assets, ui::Rect disc, const MapStop& stop, bool is_ringed,
               double opacity) {
    constexpr std::array kStates{"locked", "open", "next", "won"};
    constexpr std::array kStars{"star-empty", "star-hollow", "star-full"};
    constexpr int kHalfDigit = 14;
    // The centre and the side are in hundredths of the disc's width.
    const auto draw = [&](const std::string& name, ui::Point centre, int side, ui::Color color = ui::kWhite) {
        const ui::Point offset{disc.w * centre.x / 100, disc.w * centre.y / 100};
        draw_map_figure(painter, assets, name,
                        ui::around(disc.centre() + offset, {disc.w * side / 100, disc.w * side / 100}),
                        ui::faded(color, opacity));
    };
    if (is_ringed) draw("ring", {0, 2}, stop.is_last ? 160 : 142);
    draw(
        std::string(stop.is_last ? "last-stop-" : "stop-") + kStates.at(static_cast<std::size_t>(stop.state)),
        {}, 146);

    const bool is_light = stop.state == MapStop::State::Locked || stop.state == MapStop::State::Next;
    const std::string digits = std::to_string(stop.number);
    for (int x = kHalfDigit * (1 - static_cast<int>(digits.size())); const char digit : digits) {
        draw(std::string("digit-") + digit, {x, -1}, 47, is_light ? kMapInk : ui::kWhite);
        x += 2 * kHalfDigit;
    }

    if (stop.state == MapStop::State::Locked) draw("padlock", {38, 36}, 40);
    if (stop.state != MapStop::State::Won) return;
    for (int number = 1; number <= kMostStars; ++number) {
        const int aside = number - 2;
        draw(kStars.at(static_cast<std::size_t>(star_among(stop.stars, number))),
             {39 * aside, aside == 0 ? 50 : 40}, 46);
    }
    if (stop.stars.crown) draw("crown", {0, -54}, 52);
}

void draw_stop_pulse(ui::Painter& painter, ui::Rect disc, double share) {
    const ui::Rect ring = disc.inset(-ui::nearest(ui::ease_out(share) * disc.w / 2));
    painter.outline(ring, ring.w / 2, disc.w / 8, ui::faded(ui::kWhite, 1 - share));
}

double hop_height(double hops) {
    return std::abs(std::sin(hops * std::numbers::pi));
}

}  // namespace fruitdrop
