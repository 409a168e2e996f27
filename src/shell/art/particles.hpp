// Sprites that are thrown, spin, fall and vanish. A particle's place depends only on its age.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "shell/art/cue.hpp"
#include "shell/art/grid_layout.hpp"
#include "shell/art/sprites.hpp"
#include "ui/tween.hpp"

namespace fruitdrop {

/// A place or a way on a stage, with y pointing up.
struct Spot {
    double x = 0;
    double y = 0;

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator*(double factor) const { return {x * factor, y * factor}; }
};

inline Spot middle_of(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

/// Returns a way of length 1, `turns` anticlockwise from the right.
Spot heading(double turns);

/// A stage turns places into pixels as each frame is drawn, so that effects survive a resize.
struct Stage {
    ui::Point origin;
    /// The pixels in a step of 1 across and up.
    ui::Extent step;
    /// The pixels in a size of 1.
    int unit = 1;

    [[nodiscard]] ui::Point point_at(Spot spot) const {
        return origin + ui::Point{ui::nearest(spot.x * step.w), -ui::nearest(spot.y * step.h)};
    }
};

/// Returns the stage on which a step is a cell. Its unit is large enough to see on a board of tiny cells.
Stage stage_of(const GridLayout& layout, const ui::Viewport& viewport);

/// How a particle changes during its life.
enum class Course {
    /// It stays as it is, and so should end out of sight.
    Steady,
    /// It is steady, but turns over and sways like paper.
    Flutters,
    /// It shrinks away toward the end.
    Dwindles,
    /// It dwindles, and points the way that it goes.
    Streaks,
    /// It swells at once, and then shrinks away.
    Swells,
    /// It grows throughout, and fades.
    Spreads,
    /// It lands at once, stays, and dries up at the end.
    Sticks,
};

struct Particle {
    Sprite sprite;
    Course course = Course::Dwindles;
    ui::Time start{0};
    ui::Time life{0};
    /// Each size of a sprite is rasterised, so there should be few of them.
    double size = 1;
    Spot from{};
    /// The throw and gravity each carry the particle this far during its life.
    Spot thrown{};
    double drop = 0;
    /// With more drag, more of the throw comes early.
    double drag = 0;
    double turns = 0;
    double spin = 0;
};

class Particles {
public:
    /// A particle with no life, as with reduced motion, is left out.
    void add(Particle particle);
    void clear();
    void draw(ui::Painter& painter, const Stage& stage, ui::Time now);
    [[nodiscard]] ui::Time end() const { return end_; }

private:
    std::vector<Particle> particles_;
    SpritePoser poser_;
    ui::Time end_{0};
};

/// Effects have chance of their own, since a game's must depend on its seed alone.
class Scatter {
public:
    double between(double low, double high);
    /// Returns a number between `low` and `high`, or its negative.
    double either_way(double low, double high) { return between(low, high) * (between(-1, 1) < 0 ? -1 : 1); }

private:
    Random random_{0};
};

}  // namespace fruitdrop
