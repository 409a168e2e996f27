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
    struct Options {
        const Palette* board = &kDarkPalette;
        double text_scale = 1;
        /// Whether every control shows its key, and not only the one under the pointer.
        bool shows_keys = false;
        double density = 1;
    };

    explicit Viewport(Extent pixels) : Viewport(pixels, Options{}) {}
    Viewport(Extent pixels, Options options) : area_{0, 0, pixels.w, pixels.h}, options_(options) {
        const double by_area = std::sqrt(1.0 * pixels.w * pixels.h / (kUsualWindow.w * kUsualWindow.h));
        const auto to_fit = [&](Extent units) {
            return std::min(1.0 * pixels.w / units.w, 1.0 * pixels.h / units.h);
        };
        const double that_fits = std::max(to_fit(kFewestUnits), to_fit(kFewestUprightUnits));
        const double usual = std::max(by_area, kComfortableScale * options.density);
        scale_ = std::min(usual * options.text_scale, that_fits);
        text_growth_ = std::max(1.0, options.text_scale * std::min(usual, that_fits) / scale_);
    }

    /// Returns the same viewport in the colours of a board.
    [[nodiscard]] Viewport for_board() const {
        Viewport board = *this;
        board.palette_ = options_.board;
        return board;
    }
    [[nodiscard]] Viewport with_keys() const {
        Viewport keyed = *this;
        keyed.options_.shows_keys = true;
        return keyed;
    }

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] const Palette& palette() const { return *palette_; }
    [[nodiscard]] bool is_tall() const { return area_.h > area_.w; }
    [[nodiscard]] bool shows_keys() const { return options_.shows_keys; }
    /// A small window has no room to enlarge the whole layout, so text alone grows by this factor.
    [[nodiscard]] double text_growth() const { return text_growth_; }

    [[nodiscard]] int px(double units) const { return std::max(1, nearest(units * scale_)); }

    [[nodiscard]] int px(Length length) const { return px(length.tight, length.roomy); }
    [[nodiscard]] int px(double tight, double roomy) const {
        return px_with(std::min(spare_height(), area_.w / scale_ - kFewestUnits.w), {tight, roomy});
    }
    [[nodiscard]] int px(Height height) const {
        const Length length{height.tight, height.roomy};
        return is_tall() ? px_with(spare_height(), length) : px(length);
    }

private:
    [[nodiscard]] double spare_height() const { return area_.h / scale_ - kFewestUnits.h; }
    [[nodiscard]] int px_with(double spare_units, Length length) const {
        const double share = std::clamp(spare_units / (kUsualWindow.h - kFewestUnits.h), 0.0, 1.0);
        return px(std::lerp(length.tight, length.roomy, share));
    }

    /// Every layout must fit in a window of either of these sizes. The second is for a phone held upright.
    static constexpr Extent kFewestUnits{620, 480};
    static constexpr Extent kFewestUprightUnits{460, 780};
    static constexpr double kComfortableScale = 0.85;

    Rect area_;
    Options options_;
    const Palette* palette_ = &kLightPalette;
    double scale_ = 1;
    double text_growth_ = 1;
};

}  // namespace fruitdrop::ui
