// What flies out of a fruit or a piece as it goes.
#pragma once

#include "shell/art/particles.hpp"

namespace fruitdrop {

class Debris {
public:
    explicit Debris(const Assets& assets) : assets_(assets) {}

    /// Bursts a fruit's place into a splash and some drops. They fly further in a pop of a higher grade.
    void squirt(const Thing& fruit, int drops, int grade, const Cue& cue);
    /// Lets a thing swell and vanish where it is.
    void swell(const Thing& thing, const Cue& cue);
    /// Throws a fruit up and away from `source`, to tumble out of sight.
    void toss(const Thing& fruit, Cell source, int grade, const Cue& cue);
    /// Gives a crate its planks, ice its shards, a pod its blast and a rainbow its halo.
    void shatter(const Thing& thing, const Cue& cue);
    /// Sends out a circle of sparkles, whose radius is `reach` cells.
    void sparkle(Spot centre, int count, double reach, ui::Color color, const Cue& cue);
    void ring(Spot centre, double size, ui::Color color, const Cue& cue);
    void hearts(Spot centre, const Cue& cue);

    Particles& particles() { return particles_; }
    [[nodiscard]] ui::Time end() const { return particles_.end(); }

private:
    /// Throws `count` copies of `chip` in all directions, about `reach` cells far.
    void scatter(const Particle& chip, int count, double reach);
    void blast(Spot centre, const Cue& cue);
    void refract(Spot centre, const Cue& cue);

    const Assets& assets_;
    Particles particles_;
    Scatter scatter_;
};

}  // namespace fruitdrop
