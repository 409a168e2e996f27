#include "shell/art/shower.hpp"

#include <array>

namespace fruitdrop {
namespace {

constexpr std::array kConfettiColors{ui::rgb(0xff4f7b), ui::rgb(0xffd93b), ui::rgb(0x3fc9ff),
                                     ui::rgb(0xb06bff), ui::rgb(0xff9430)};

/// A scrap starts and ends this far beyond the window, as a share of its height.
constexpr double kOffstage = 0.08;

}  // namespace

void Shower::start(Celebration size, const Cue& cue) {
    start_ = particles_.end() > cue.start ? std::min(start_, cue.start) : cue.start;
    if (size == Celebration::Small) return fire_cannons(44, 0.22, cue);
    fire_cannons(64, 0.36, cue);
    rain(size == Celebration::Grand ? 80 : 36, cue.after(1));
    if (size != Celebration::Grand) return;
    // The second volley and the fireworks keep to the sides, since the player is by then reading the ending.
    fire_cannons(44, 0.24, cue.after(2.5));
    constexpr std::array<Spot, 4> kFireworks{{{0.17, 0.74}, {0.84, 0.68}, {0.12, 0.42}, {0.88, 0.36}}};
    for (int number = 0; const Spot centre : kFireworks) firework(centre, cue.after(0.6 + 1.2 * number++));
}

Particle Shower::next_scrap(const Cue& cue) {
    const std::size_t number = scraps_++;
    const std::size_t shade = number % kConfettiColors.size();
    Particle scrap{.sprite = fruit_sprite(*cue.theme, static_cast<Kind>(1 + shade)),
                   .course = Course::Steady,
                   .start = cue.start,
                   .life = cue.beats(scatter_.between(5, 6.5)),
                   .turns = scatter_.between(0, 1),
                   .spin = scatter_.either_way(0.7, 1.5)};
    if (number % 3 == 0) return scrap;
    scrap.sprite =
        effect_sprite(assets_, number % 6 == 1 ? "streamer" : "confetti", kConfettiColors.at(shade));
    scrap.course = Course::Flutters;
    scrap.life = cue.beats(scatter_.between(6.5, 8.5));
    scrap.size = number % 6 == 1 ? 0.85 : 0.5;
    scrap.spin *= 2;
    return scrap;
}

void Shower::fire_cannons(int count, double reach, const Cue& cue) {
    for (int number = 0; number < count; ++number) {
        const bool is_left = 2 * number < count;
        const double rise = scatter_.between(0.55, 1.35);
        Particle scrap = next_scrap(cue.after(scatter_.between(0, 0.7)));
        scrap.from = {is_left ? -0.02 : 1.02, -kOffstage};
        scrap.thrown = {reach * scatter_.between(0.1, 1) * (is_left ? 1 : -1), rise};
        scrap.drop = rise;
        scrap.drag = scrap.course == Course::Flutters ? 9 : 5;
        particles_.add(std::move(scrap));
    }
}

void Shower::rain(int count, const Cue& cue) {
    constexpr double kFall = 1 + 2 * kOffstage;
    for (int number = 0; number < count; ++number) {
        Particle scrap = next_scrap(cue.after(3.5 * number / count));
        scrap.life = scrap.life * 3 / 4;
        scrap.from = {ui::ease_in_out(scatter_.between(0.08, 0.92)), 1 + kOffstage};
        // Paper sinks evenly and fruit speeds up. Both favour the sides, away from the words of the ending.
        scrap.drop = kFall * (scrap.course == Course::Flutters ? 0.25 : 0.7);
        scrap.thrown = {std::copysign(scatter_.between(0, 0.12), scrap.from.x - 0.5), scrap.drop - kFall};
        particles_.add(std::move(scrap));
    }
}

void Shower::firework(Spot centre, const Cue& cue) {
    constexpr int kSparks = 24;
    const ui::Color color = kConfettiColors.at(scraps_++ % kConfettiColors.size());
    for (int number = 0; number < kSparks; ++number) {
        const bool is_outer = number % 2 == 0;
        const Spot way = heading(1.0 * number / kSparks) * (is_outer ? 0.2 : 0.12);
        particles_.add({.sprite = effect_sprite(assets_, "twinkle", is_outer ? color : ui::kWhite),
                        .start = cue.start,
                        .life = cue.beats(2.6),
                        .size = 0.7,
                        .from = centre,
                        .thrown = {way.x * 0.63, way.y},
                        .drop = 0.05,
                        .drag = 6});
    }
}

void Shower::draw(ui::Painter& painter, const ui::Viewport& viewport, ui::Time now) {
    const ui::Rect window = viewport.area();
    const int unit = std::min(viewport.px(62), std::min(window.w, window.h) / 11);
    particles_.draw(painter, {{window.x, window.bottom()}, {window.w, window.h}, unit}, now);
}

ui::Time Shower::next_change(ui::Time now) const {
    return now < particles_.end() ? std::max(now, start_) : ui::kNever;
}

}  // namespace fruitdrop
