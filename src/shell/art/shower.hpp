// The celebration of a win: fruit and confetti over the whole window.
#pragma once

#include "shell/art/particles.hpp"

namespace fruitdrop {

/// A Small celebration keeps to the window's sides, so it suits a game that goes on. Grand is for the best
/// result that a board can have.
enum class Celebration { Small, Usual, Grand };

class Shower {
public:
    explicit Shower(const Assets& assets) : assets_(assets) {}

    void start(Celebration size, const Cue& cue);
    void clear() { particles_.clear(); }
    void draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Time now);
    [[nodiscard]] ui::Time next_change(ui::Time now) const;

private:
    /// Makes a fruit or a scrap of confetti, by turns.
    Particle next_scrap(const Cue& cue);
    /// Fires from both bottom corners. `reach` is the share of the window's width that each shot may cross.
    void fire_cannons(int count, double reach, const Cue& cue);
    void rain(int count, const Cue& cue);
    void firework(Spot centre, const Cue& cue);

    const Assets& assets_;
    Particles particles_;
    Scatter scatter_;
    std::size_t scraps_ = 0;
    ui::Time start_{0};
};

}  // namespace fruitdrop
