// The tiles of every theme that comes with the game must be easy to tell apart.
#include <numbers>

#include "support/catch.hpp"
#include "support/driver.hpp"
#include "support/light.hpp"

namespace fruitdrop::test {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

// The last three are from Machado, Oliveira and Fernandes (2009), at full severity.
constexpr Matrix kUsualSight{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
constexpr Matrix kProtanopia{
    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}};
constexpr Matrix kDeuteranopia{
    {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}};
constexpr Matrix kTritanopia{
    {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}};

Triple times(const Matrix& matrix, const Triple& values) {
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&](const Triple& row) {
        return row[0] * values[0] + row[1] * values[1] + row[2] * values[2];
    });
    return product;
}

/// Returns a colour, as it is seen with `sight`, in Oklab: a space in which equal steps look about equal.
Triple seen_as(std::uint32_t tile, const Matrix& sight) {
    constexpr Matrix kToCones{
        {{0.412221, 0.536333, 0.051446}, {0.211903, 0.680700, 0.107397}, {0.088302, 0.281719, 0.629979}}};
    constexpr Matrix kToOklab{
        {{0.210454, 0.793618, -0.004072}, {1.977998, -2.428592, 0.450594}, {0.025904, 0.782772, -0.808676}}};
    const ui::Color color = ui::rgb(tile);
    Triple light = times(sight, {linear_light(color.r), linear_light(color.g), linear_light(color.b)});
    for (double& part : light) part = std::clamp(part, 0.0, 1.0);
    Triple cones = times(kToCones, light);
    for (double& part : cones) part = std::cbrt(part);
    return times(kToOklab, cones);
}

bool are_far_apart(std::uint32_t one, std::uint32_t other) {
    const auto distance = [&](const Matrix& sight) {
        const Triple a = seen_as(one, sight);
        const Triple b = seen_as(other, sight);
        return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
    };
    const auto hue = [](std::uint32_t tile) {
        const Triple seen = seen_as(tile, kUsualSight);
        return std::atan2(seen[2], seen[1]) * 180 / std::numbers::pi;
    };
    // Two shades of one hue go by one name, such as "purple", and so need more room between them.
    const bool share_a_hue = std::abs(std::remainder(hue(one) - hue(other), 360)) < 30;
    return distance(kUsualSight) >= (share_a_hue ? 0.22 : 0.15) && distance(kProtanopia) >= 0.1 &&
           distance(kDeuteranopia) >= 0.1 && distance(kTritanopia) >= 0.06;
}

}  // namespace

TEST_CASE("Two purples are too alike for tiles, and so are a red and a green of one lightness") {
    CHECK(!are_far_apart(0x4a35a6, 0xa01cf5));
    CHECK(!are_far_apart(0x791422, 0x365427));
}

TEST_CASE("Every two tile colours of a theme are far apart, also to colour-blind players") {
    for (const Theme& theme : assets().themes.all()) {
        for (Kind one = 1; one <= kMostKinds; ++one) {
            for (Kind other = 1; other < one; ++other) {
                CAPTURE(theme.id, int{one}, int{other});
                CHECK(are_far_apart(theme.look(one).tile, theme.look(other).tile));
            }
        }
    }
}

}  // namespace fruitdrop::test
