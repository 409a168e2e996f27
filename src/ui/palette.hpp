// The colours of everything but the fruit. Cards and controls are always light, and a board is dark unless
// the player has chosen otherwise. Tests hold each text colour to 4.5:1 on what it is drawn over.
#pragma once

#include "ui/color.hpp"

namespace fruitdrop::ui {

struct Palette {
    Color sky_top;
    Color sky_bottom;
    Color star;
    /// The sheet is the ground of a page, on which its cards lie.
    Color sheet;
    Color card;
    Color rim;
    /// The track is the unfilled part of a bar or slider.
    Color track;
    Color text;
    Color muted;
    Color highlight;
    Color good;
    Color warning;
    Color accent;
    /// The button that leads on has this colour.
    Color primary;
    /// Text on the accent, and on the primary button, has this colour.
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
    .sheet = rgb(0x181b3f),
    .card = rgb(0x221d45),
    .rim = rgb(0xfff3d6),
    .track = rgb(0x423d6e),
    .text = rgb(0xffffff),
    .muted = rgb(0xd2ccf5),
    .highlight = rgb(0xffdc5e),
    .good = rgb(0x8ff0b4),
    .warning = rgb(0xffa494),
    .accent = rgb(0xf7d24a),
    .primary = rgb(0x74d044),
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
    .sheet = rgb(0xf6dfae),
    .card = rgb(0xfff5dc),
    .rim = rgb(0xc4884a),
    .track = rgb(0xe8d6ae),
    .text = rgb(0x3d2410),
    .muted = rgb(0x694a28),
    .highlight = rgb(0x983800),
    .good = rgb(0x1c6e26),
    .warning = rgb(0xb8261c),
    .accent = rgb(0xffcf33),
    .primary = rgb(0x74d044),
    .on_accent = rgb(0x33200c),
    .gold = rgb(0xffb800),
    .control = rgb(0xfffaec),
    .control_hover = rgb(0xffeeb0),
    .control_pressed = rgb(0xf0d9a4),
    .control_disabled = rgb(0xeedfba),
    .text_disabled = rgb(0xab9670),
};

}  // namespace fruitdrop::ui
