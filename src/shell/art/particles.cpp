#include "shell/art/particles.hpp"

#include <numbers>

namespace fruitdrop {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;

/// Returns 0 until `from`, and rises evenly to 1 at `to`.
double ramp(double age, double from, double to) {
    return std::clamp((age - from) / (to - from), 0.0, 1.0);
}

Spot place_at(const Particle& particle, double age) {
    const double flown =
        particle.drag > 0 ? std::expm1(-particle.drag * age) / std::expm1(-particle.drag) : age;
    return particle.from + particle.thrown * flown - Spot{0, particle.drop * age * age};
}

double scale_at(Course course, double age) {
    switch (course) {
        case Course::Dwindles:
        case Course::Streaks: return 1 - 0.8 * ramp(age, 0.55, 1);
        case Course::Swells: return 0.67 + 0.33 * ramp(age, 0, 0.2) - 0.85 * ramp(age, 0.45, 1);
        case Course::Spreads: return 0.35 + 0.65 * ui::ease_out(age);
        case Course::Sticks: return 0.5 + 0.5 * ramp(age, 0, 0.05) - 0.9 * ramp(age, 0.6, 1);
        case Course::Steady:
        case Course::Flutters: break;
    }
    return 1;
}

/// Most particles shrink and do not fade, since the software renderer is slow to draw a faded picture.
double opacity_at(Course course, double age) {
    return course == Course::Spreads ? 1 - ramp(age, 0.45, 1) : 1;
}

ui::Pose pose_at(const Particle& particle, double age) {
    const double scale = scale_at(particle.course, age);
    ui::Pose pose{scale, scale, particle.turns + particle.spin * age};
    if (particle.course == Course::Flutters) {
        // Paper looks the same after half a turn, and its tilt follows its turn, so it needs few pictures.
        pose.turns = std::floor((2 * pose.turns - std::floor(2 * pose.turns)) * kTurnSteps / 2) / kTurnSteps;
        pose.height = 0.3 + 0.7 * std::abs(heading(2 * pose.turns).x);
    }
    if (particle.course == Course::Streaks) {
        const Spot way = place_at(particle, age + 0.01) - place_at(particle, age);
        pose.turns = -std::atan2(way.y, way.x) / kFullTurn;
    }
    return pose;
}

}  // namespace

Spot heading(double turns) {
    return {std::cos(kFullTurn * turns), std::sin(kFullTurn * turns)};
}

Stage stage_of(const GridLayout& layout, const ui::Viewport& viewport) {
    const int side = layout.cell_side();
    return {layout.point_at(0, 0), {side, side}, std::clamp(side, viewport.px(26), viewport.px(76))};
}

void Particles::add(Particle particle) {
    // The limit keeps the cost of a frame steady, however quick the player.
    constexpr std::size_t kMostParticles = 700;
    if (particle.life <= ui::Time(0) || particles_.size() >= kMostParticles) return;
    end_ = std::max(end_, particle.start + particle.life);
    particles_.push_back(std::move(particle));
}

void Particles::clear() {
    particles_.clear();
    poser_.clear();
    end_ = ui::Time(0);
}

void Particles::draw(ui::Painter& painter, const Stage& stage, ui::Time now) {
    std::erase_if(particles_, [&](const Particle& each) { return now >= each.start + each.life; });
    if (particles_.empty()) poser_.clear();
    for (const Particle& particle : particles_) {
        if (now < particle.start) continue;
        const double age = ui::progress(now, particle.start, particle.life);
        const ui::Pose pose = pose_at(particle, age);
        ui::Point at = stage.point_at(place_at(particle, age));
        if (particle.course == Course::Flutters)
            at.x += ui::nearest(0.3 * stage.unit * heading(particle.turns + particle.spin * age / 2).x);
        poser_.draw(painter, particle.sprite, at, ui::nearest(particle.size * stage.unit), pose,
                    opacity_at(particle.course, age));
    }
}

double Scatter::between(double low, double high) {
    constexpr int kPlaces = 1000;
    return std::lerp(low, high, 1.0 * random_.between(0, kPlaces) / kPlaces);
}

}  // namespace fruitdrop
