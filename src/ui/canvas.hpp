// Collects a frame's strokes, and paints them when it ends. The software renderer keeps the last frame, so
// there only the squares of the window whose strokes have changed are painted again.
#pragma once

#include <vector>

#include "ui/image_cache.hpp"

namespace fruitdrop::ui {

/// A part of an image copied at its own size or, with no image, a rectangle of one colour.
struct Stroke {
    Rect target;
    Color color;
    const Image* image = nullptr;
    /// Where the image's own corner would lie.
    Point origin{};
};

class Canvas {
public:
    explicit Canvas(SDL_Renderer* renderer);

    void add(const Stroke& stroke) { strokes_.push_back(stroke); }
    /// Every stroke lies within `pixels`, and together they must hide the last frame.
    void paint(Extent pixels);
    /// The window may have lost its pixels, so the next frame paints them all.
    void forget() { painted_.clear(); }

private:
    void paint_within(Rect area) const;

    SDL_Renderer* renderer_;
    bool keeps_frames_ = false;
    std::vector<Stroke> strokes_;
    /// A hash of the strokes on each square in the last frame, row by row.
    std::vector<std::uint64_t> painted_;
};

}  // namespace fruitdrop::ui
