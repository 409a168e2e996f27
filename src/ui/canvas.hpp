// Collects a frame's strokes, and paints them when it ends. The software renderer keeps the last frame, so
// there only the squares of the window whose strokes have changed are painted again.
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
    void paint_within(Rect area) const;

    SDL_Renderer* renderer_;
    bool keeps_frames_ = false;
    std::vector<Stroke> strokes_;
    /// Holds a hash of the strokes on each square in the last frame, row by row.
    std::vector<std::uint64_t> painted_;
};

}  // namespace fruitdrop::ui
