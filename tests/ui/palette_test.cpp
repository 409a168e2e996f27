#include "ui/palette.hpp"

#include "support/catch.hpp"
#include "support/light.hpp"

namespace fruitdrop::test {
namespace {

/// As WCAG 2 defines it.
double contrast(ui::Color a, ui::Color b) {
    const auto luminance = [](ui::Color color) {
        return 0.2126 * linear_light(color.r) + 0.7152 * linear_light(color.g) +
               0.0722 * linear_light(color.b) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

}  // namespace

TEST_CASE("Text has a contrast of at least 4.5 to 1 on whatever it is drawn over") {
    const ui::Palette p = GENERATE(values({ui::kDarkPalette, ui::kLightPalette}));
    for (const ui::Color ground : {p.sheet, p.card, p.control, p.control_hover, p.control_pressed}) {
        for (const ui::Color ink : {p.text, p.muted, p.highlight}) {
            CAPTURE(to_argb(ground), to_argb(ink));
            CHECK(contrast(ink, ground) >= 4.5);
        }
    }
    CHECK(contrast(p.good, p.card) >= 4.5);
    CHECK(contrast(p.warning, p.card) >= 4.5);
    CHECK(contrast(p.on_accent, p.accent) >= 4.5);
    CHECK(contrast(p.on_accent, p.primary) >= 4.5);
}

}  // namespace fruitdrop::test
