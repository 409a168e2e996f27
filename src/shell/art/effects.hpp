// Animates pops, juice, floating points and confetti. Positions are in cells, so they survive a resize.
#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "shell/art/assets.hpp"
#include "shell/art/grid_layout.hpp"
#include "shell/art/tile_art.hpp"
#include "ui/tween.hpp"

namespace fruitdrop {

inline constexpr ui::Time kMoveLength{320};

class Effects {
public:
    /// Starts the effects of a move. Their durations are multiples of `beat`, the length of one move.
    void pop(const MoveReport& move, ui::Time now, ui::Time beat);
    /// Lets the points of a move rise from the cell that was chosen, the larger the more fruit it took.
    void float_points(Cell pressed, std::size_t fruit, int points, ui::Time now, ui::Time beat);
    /// Breaks a piece into chips. One that bursts also sends out a wave as wide as its reach.
    void shatter(const Thing& thing, ui::Time now, ui::Time beat);
    /// Walks a hedgehog from its cell to the nearer side of a board that is `width` cells wide.
    void walk_off(Cell cell, int width, ui::Time start, ui::Time beat);
    void celebrate(Size size, ui::Time now, ui::Time beat);
    void clear();

    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
              const TileArt& art, const Assets& assets, ui::Time now);
    [[nodiscard]] ui::Time next_change(ui::Time now) const { return ui::moving_until(end_, now); }

private:
    enum class Shape { ShrinkingFruit, Burst, Juice, Sparkle, FlyingFruit, Points, ShrinkingPiece, Walker };

    struct Particle {
        Shape shape = Shape::Juice;
        Kind kind = kEmpty;
        double x = 0;
        double y = 0;
        ui::Time start{0};
        ui::Time life{0};
        double size = 1;
        /// The throw and gravity each carry the particle this far during its life.
        double throw_x = 0;
        double throw_y = 0;
        double drop = 0;
        int points = 0;
        /// A particle that comes from a piece has no kind.
        Piece piece = Piece::None;
    };

    void add(const Particle& particle);
    void splash(const MoveReport& move, ui::Time now, ui::Time beat);
    double random_between(double low, double high);

    std::vector<Particle> particles_;
    /// Effects have their own generator, since the game's randomness must depend on the seed alone.
    Random random_{0};
    ui::Time end_{0};
};

/// Returns the name of the sound for a group. A larger group pops at a higher pitch.
std::string pop_sound(std::size_t group_size);

}  // namespace fruitdrop
