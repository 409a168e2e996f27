// Stages a pop: its debris, the juice that stays, the shake, the word and the points.
#pragma once

#include <functional>

#include "pieces/move_events.hpp"
#include "shell/art/callouts.hpp"
#include "shell/art/debris.hpp"
#include "shell/art/pop_size.hpp"
#include "shell/art/shake.hpp"

namespace fruitdrop {

/// Says whether a goal collects the thing, which then flies to the goal's counter and not with the debris.
using IsCollected = std::function<bool(const Thing&)>;

inline bool collects_nothing(const Thing& /*thing*/) {
    return false;
}

class Effects {
public:
    explicit Effects(const Assets& assets) : assets_(assets), debris_(assets) {}

    /// Bursts each thing that was struck, as the ripple reaches it.
    void burst(const Struck& struck, const Cue& cue, const IsCollected& is_collected = collects_nothing);
    /// Makes the fuss that a pop of this size deserves: a shake, juice that stays, a word, and the points.
    void applaud(const Struck& struck, const Cue& cue);
    void float_points(Cell from, int points, const Cue& cue) { callouts_.add(from, 0, points, cue); }
    Debris& debris() { return debris_; }
    void clear();

    /// Returns how far the board is now from its place.
    [[nodiscard]] ui::Point shake(const ui::Viewport& viewport, ui::Time now) const {
        return shake_.offset(viewport, now);
    }
    /// Draws the juice that lies on the board's ground, under the tiles.
    void draw_stains(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                     ui::Time now);
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout, ui::Time now);
    [[nodiscard]] ui::Time next_change(ui::Time now) const;

private:
    void splatter(const Struck& struck, int grade, const Cue& cue);

    const Assets& assets_;
    Particles stains_;
    Particles splats_;
    Debris debris_;
    Callouts callouts_;
    Shake shake_;
    Scatter scatter_;
};

}  // namespace fruitdrop
