#include "games/mahjong/view/gestures.hpp"

#include <numbers>

namespace fruitdrop::mahjong {
namespace {

constexpr ui::Color kGold = ui::rgb(0xffe680);
constexpr ui::Color kGoldEdge = ui::rgb(0xf08c00);

double wave(double turns) {
    return std::sin(2 * std::numbers::pi * turns);
}

void raise(TileLook& look, double pixels) {
    look.offset = look.offset - ui::Point{ui::nearest(pixels), ui::nearest(pixels)};
}

}  // namespace

ui::Time length_of(Gesture gesture) {
    switch (gesture) {
        case Gesture::Point: return ui::Time(140);
        case Gesture::Select: return ui::Time(240);
        default: return ui::Time(420);
    }
}

void add_gesture(TileLook& look, Gesture gesture, double share, int depth) {
    switch (gesture) {
        case Gesture::Point:
            look.zoom = share;
            if (look.edge.a == 0) look.edge = ui::faded(ui::rgb(0x6f8cff), share);
            break;
        case Gesture::Select:
            raise(look, lift_of(depth) * (ui::ease_out(share) + 1.2 * wave(share / 2)));
            look.tint = ui::mix(ui::kWhite, kGold, share);
            look.edge = ui::faded(kGoldEdge, share);
            break;
        case Gesture::Deselect:
            raise(look, lift_of(depth) * std::abs(wave(0.25 + share * 0.75)) * (1 - share));
            look.tint = ui::mix(kGold, ui::kWhite, share);
            break;
        case Gesture::Mismatch:
            look.offset.x += ui::nearest(depth * wave(3 * share) * (1 - share));
            look.tint = ui::mix(ui::rgb(0xff8a80), look.tint, share * share);
            break;
        case Gesture::Arrive:
            raise(look, 4 * depth * (1 - ui::ease_out(share)));
            look.tint = ui::faded(look.tint, std::min(1.0, 3 * share));
            break;
    }
}

}  // namespace fruitdrop::mahjong
