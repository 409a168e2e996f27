#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "ui/geometry.hpp"

namespace fruitdrop::ui {

struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    auto operator<=>(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}

constexpr std::uint32_t to_argb(Color color) {
    return std::uint32_t{color.a} << 24U | std::uint32_t{color.r} << 16U | std::uint32_t{color.g} << 8U |
           color.b;
}

inline constexpr Color kWhite = rgb(0xffffff);
inline constexpr Color kBlack = rgb(0x000000);

/// Blends two colours. An `amount` of 0 gives `from`, and 1 gives `to`.
inline Color mix(Color from, Color to, double amount) {
    if (amount <= 0) return from;
    if (amount >= 1) return to;
    const auto channel = [&](int a, int b) {
        return static_cast<std::uint8_t>(nearest(a + (b - a) * amount));
    };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

constexpr Color opaque(Color color) {
    return {color.r, color.g, color.b};
}

inline Color faded(Color color, double opacity) {
    return mix({color.r, color.g, color.b, 0}, color, opacity);
}

}  // namespace fruitdrop::ui
