// Whole pixels, counted from the top left.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>

namespace fruitdrop::ui {

inline int nearest(double value) {
    return static_cast<int>(std::lround(value));
}

struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

struct Extent {
    int w = 0;
    int h = 0;

    bool operator==(const Extent&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    [[nodiscard]] constexpr int right() const { return x + w; }
    [[nodiscard]] constexpr int bottom() const { return y + h; }
    [[nodiscard]] constexpr Point corner() const { return {x, y}; }
    [[nodiscard]] constexpr Point centre() const { return {x + w / 2, y + h / 2}; }

    [[nodiscard]] constexpr bool contains(Point p) const {
        return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
    }
    [[nodiscard]] constexpr bool contains(Rect r) const {
        return r.x >= x && r.right() <= right() && r.y >= y && r.bottom() <= bottom();
    }
    [[nodiscard]] constexpr bool overlaps(Rect r) const {
        return r.x < right() && x < r.right() && r.y < bottom() && y < r.bottom();
    }

    [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    [[nodiscard]] constexpr Rect inset(int dx, int dy) const {
        return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
    }
    [[nodiscard]] constexpr Rect inset(int by) const { return inset(by, by); }

    /// Returns the part that `other` covers too. If there is none, the width or height is not positive.
    [[nodiscard]] constexpr Rect within(Rect other) const {
        const Point from{std::max(x, other.x), std::max(y, other.y)};
        return {from.x, from.y, std::min(right(), other.right()) - from.x,
                std::min(bottom(), other.bottom()) - from.y};
    }

    /// Returns this rectangle, moved no further than it takes to lie in `other`.
    [[nodiscard]] constexpr Rect pushed_into(Rect other) const {
        return {std::max(other.x, std::min(x, other.right() - w)),
                std::max(other.y, std::min(y, other.bottom() - h)), w, h};
    }

    /// Returns a rectangle of `size` with the same centre.
    [[nodiscard]] constexpr Rect centred(Extent size) const {
        return {x + (w - size.w) / 2, y + (h - size.h) / 2, size.w, size.h};
    }
    /// Returns a rectangle of `size` with the same centre, cut down to fit within this one.
    [[nodiscard]] constexpr Rect at_most(Extent size) const {
        return centred({std::min(w, size.w), std::min(h, size.h)});
    }

    /// Returns part `index` of `count` equal parts with `gap` between them.
    [[nodiscard]] constexpr Rect column(int index, int count, int gap = 0) const {
        const int start = (w + gap) * index / count;
        return {x + start, y, (w + gap) * (index + 1) / count - gap - start, h};
    }
    [[nodiscard]] constexpr Rect row(int index, int count, int gap = 0) const {
        const int start = (h + gap) * index / count;
        return {x, y + start, w, (h + gap) * (index + 1) / count - gap - start};
    }

    /// Returns part `index` of a grid with `parts.w` columns and `parts.h` rows, counted row by row.
    [[nodiscard]] constexpr Rect cell(int index, Extent parts, int gap) const {
        return row(index / parts.w, parts.h, gap).column(index % parts.w, parts.w, gap);
    }
    /// Returns the smallest rectangle that holds both.
    [[nodiscard]] constexpr Rect joined(Rect other) const {
        const Point from{std::min(x, other.x), std::min(y, other.y)};
        return {from.x, from.y, std::max(right(), other.right()) - from.x,
                std::max(bottom(), other.bottom()) - from.y};
    }

    // Each cut returns a strip, and takes it and a gap off this rectangle.
    constexpr Rect cut_top(int size, int gap = 0) {
        const Rect strip{x, y, w, size};
        y += size + gap;
        h -= size + gap;
        return strip;
    }
    constexpr Rect cut_bottom(int size, int gap = 0) {
        h -= size + gap;
        return {x, bottom() + gap, w, size};
    }
    constexpr Rect cut_left(int size, int gap = 0) {
        const Rect strip{x, y, size, h};
        x += size + gap;
        w -= size + gap;
        return strip;
    }
    constexpr Rect cut_right(int size, int gap = 0) {
        w -= size + gap;
        return {right() + gap, y, size, h};
    }

    bool operator==(const Rect&) const = default;
};

constexpr Rect around(Point centre, Extent size) {
    return {centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h};
}

}  // namespace fruitdrop::ui
