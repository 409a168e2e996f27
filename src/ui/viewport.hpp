// How large things are drawn in a window of a given size.
#pragma once

#include <algorithm>
#include <cmath>

#include "ui/geometry.hpp"
#include "ui/palette.hpp"
#include "ui/sizes.hpp"

namespace fruitdrop::ui {

inline constexpr Extent kUsualWindow{1280, 800};
inline constexpr Extent kSmallestWindow{480, 360};

/// Layouts are written in units, which are pixels in the usual window.
class Viewport {
public:
    Viewport(Extent pixels, const Palette& palette, double text_scale = 1)
        : area_{0, 0, pixels.w, pixels.h}, palette_(&palette) {
        const double by_area = std::sqrt(1.0 * pixels.w * pixels.h / (kUsualWindow.w * kUsualWindow.h));
        const double that_fits = std::min(1.0 * pixels.w / kFewestUnits.w, 1.0 * pixels.h / kFewestUnits.h);
        scale_ = std::min(std::max(by_area, kComfortableScale) * text_scale, that_fits);
    }

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] const Palette& palette() const { return *palette_; }
    [[nodiscard]] bool is_tall() const { return area_.h > area_.w; }

    [[nodiscard]] int px(double units) const { return std::max(1, nearest(units * scale_)); }

    [[nodiscard]] int px(Length length) const { return px(length.tight, length.roomy); }
    [[nodiscard]] int px(double tight, double roomy) const {
        const double spare = std::min(area_.h / scale_ - kFewestUnits.h, area_.w / scale_ - kFewestUnits.w);
        return px(std::lerp(tight, roomy, std::clamp(spare / (kUsualWindow.h - kFewestUnits.h), 0.0, 1.0)));
    }

private:
    /// Every layout must fit in a window of this many units.
    static constexpr Extent kFewestUnits{620, 480};
    static constexpr double kComfortableScale = 0.85;

    Rect area_;
    const Palette* palette_;
    double scale_ = 1;
};

}  // namespace fruitdrop::ui
