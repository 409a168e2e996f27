// Collects a frame's strokes, and paints them when it ends. The software renderer keeps the last frame, so
// there only the squares of the window whose strokes have changed are painted again. A stroke that is hidden
// under a later one is not painted at all.
#pragma once

#include <vector>

#include "ui/image_cache.hpp"

namespace fruitdrop::ui {

/// A stroke copies a part of an image at its own size or, with no image, fills a rectangle.
struct Stroke {
    Rect target;
    Color color;
    const Image* image = nullptr;
    /// The origin is where the whole image's corner would lie in the window.
    Point origin{};
    /// A swatch is an image of one colour, which is repeated to fill the target.
    bool is_swatch = false;

    [[nodiscard]] bool is_opaque() const {
        return color.a == SDL_ALPHA_OPAQUE && (image == nullptr || image->is_opaque);
    }
};

class Canvas {
public:
    explicit Canvas(SDL_Renderer* renderer);

    void add(const Stroke& stroke) { strokes_.push_back(stroke); }
    /// Paints the frame's strokes, which must lie within `pixels` and together hide the last frame.
    void paint(Extent pixels);
    /// Makes the next frame paint every pixel, for when the window may have lost them.
    void forget() { painted_.clear(); }

private:
    /// What a frame shows in one square of the window.
    struct Square {
        std::uint64_t hash = 0;
        /// The index of the last stroke that hides all those before it.
        std::size_t first_stroke = 0;
    };

    [[nodiscard]] std::vector<Square> squares_of(Extent pixels, int columns, int rows) const;
    void paint_within(Rect area, std::size_t first_stroke) const;
    void copy(const Stroke& stroke, Rect part) const;

    SDL_Renderer* renderer_;
    bool keeps_frames_ = false;
    std::vector<Stroke> strokes_;
    /// Holds the squares of the last frame, row by row.
    std::vector<Square> painted_;
};

}  // namespace fruitdrop::ui
