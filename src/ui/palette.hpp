// The colours of everything but the fruit. Tests hold each text colour to 4.5:1 on what it is drawn over.
#pragma once

#include "ui/color.hpp"

namespace fruitdrop::ui {

struct Palette {
    Color sky_top;
    Color sky_bottom;
    Color star;
    Color card;
    /// The track is the unfilled part of a bar or slider.
    Color track;
    Color text;
    Color muted;
    Color highlight;
    Color good;
    Color warning;
    Color accent;
    Color on_accent;
    /// Gold is for stars and medals that have been won.
    Color gold;
    Color control;
    Color control_hover;
    Color control_pressed;
    Color control_disabled;
    Color text_disabled;
};

inline constexpr Palette kDarkPalette{
    .sky_top = rgb(0x181b3f),
    .sky_bottom = rgb(0x412554),
    .star = rgb(0xffffff),
    .card = rgb(0x14132e),
    .track = rgb(0x36345a),
    .text = rgb(0xffffff),
    .muted = rgb(0xd2ccf5),
    .highlight = rgb(0xffdc5e),
    .good = rgb(0x8ff0b4),
    .warning = rgb(0xffa494),
    .accent = rgb(0xf7d24a),
    .on_accent = rgb(0x261a3c),
    .gold = rgb(0xf7d24a),
    .control = rgb(0x473f70),
    .control_hover = rgb(0x5a508c),
    .control_pressed = rgb(0x2f2952),
    .control_disabled = rgb(0x322b52),
    .text_disabled = rgb(0x7f77a6),
};

inline constexpr Palette kLightPalette{
    .sky_top = rgb(0xc9e2fb),
    .sky_bottom = rgb(0xf6dcea),
    .star = rgb(0x6f63c0),
    .card = rgb(0xffffff),
    .track = rgb(0xdcd7ee),
    .text = rgb(0x201a40),
    .muted = rgb(0x4b4478),
    .highlight = rgb(0x8f3200),
    .good = rgb(0x0c7040),
    .warning = rgb(0xb8261c),
    .accent = rgb(0xf7d24a),
    .on_accent = rgb(0x261a3c),
    .gold = rgb(0xe89400),
    .control = rgb(0xf6f3ff),
    .control_hover = rgb(0xfff6d2),
    .control_pressed = rgb(0xd4cdee),
    .control_disabled = rgb(0xe2e0f0),
    .text_disabled = rgb(0x9791b6),
};

}  // namespace fruitdrop::ui
