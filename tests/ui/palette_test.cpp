#include "ui/palette.hpp"

#include "support/catch.hpp"

namespace fruitdrop::test {
namespace {

/// As WCAG 2 defines it.
double contrast(ui::Color a, ui::Color b) {
    const auto luminance = [](ui::Color color) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.r / 255.0) + 0.7152 * linear(color.g / 255.0) +
               0.0722 * linear(color.b / 255.0) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

}  // namespace

TEST_CASE("Text has a contrast of at least 4.5 to 1 on whatever it is drawn over") {
    const ui::Palette p = GENERATE(values({ui::kDarkPalette, ui::kLightPalette}));
    for (const ui::Color ground :
         {p.sky_top, p.sky_bottom, p.card, p.control, p.control_hover, p.control_pressed}) {
        for (const ui::Color ink : {p.text, p.muted, p.highlight}) {
            CAPTURE(to_argb(ground), to_argb(ink));
            CHECK(contrast(ink, ground) >= 4.5);
        }
    }
    CHECK(contrast(p.good, p.card) >= 4.5);
    CHECK(contrast(p.warning, p.card) >= 4.5);
    CHECK(contrast(p.on_accent, p.accent) >= 4.5);
}

}  // namespace fruitdrop::test
