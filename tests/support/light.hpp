#pragma once

#include <cmath>
#include <cstdint>

namespace fruitdrop::test {

/// Returns the share of full light that a channel of an sRGB colour stands for.
inline double linear_light(std::uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

}  // namespace fruitdrop::test
