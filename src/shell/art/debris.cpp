#include "shell/art/debris.hpp"

namespace fruitdrop {

void Debris::squirt(const Thing& fruit, int drops, int grade, const Cue& cue) {
    const ui::Color juice = ui::rgb(cue.theme->look(fruit.kind).juice);
    const Spot centre = middle_of(fruit.cell);
    particles_.add({.sprite = effect_sprite(assets_, "splash", juice),
                    .course = Course::Swells,
                    .start = cue.start,
                    .life = cue.beats(0.65),
                    .size = 1.6,
                    .from = centre,
                    .turns = (fruit.cell.x + 2 * fruit.cell.y) % 2 * 1.0 / kTurnSteps});
    scatter({.sprite = effect_sprite(assets_, "drop", juice),
             .course = Course::Streaks,
             .start = cue.start,
             .life = cue.beats(1.4 + 0.2 * grade),
             .size = 0.44,
             .from = centre},
            drops, 1.4 + 0.6 * grade);
}

void Debris::swell(const Thing& thing, const Cue& cue) {
    particles_.add({sprite_of(*cue.theme, thing), Course::Swells, cue.start, cue.beats(0.75), 1.2,
                    middle_of(thing.cell)});
}

void Debris::toss(const Thing& fruit, Cell source, int grade, const Cue& cue) {
    const Spot from = middle_of(fruit.cell);
    const double outward = std::clamp(0.4 * (fruit.cell.x - source.x), -1.5, 1.5) + scatter_.between(-1, 1);
    const double rise = scatter_.between(5, 8) + 1.5 * grade;
    particles_.add({.sprite = sprite_of(*cue.theme, fruit),
                    .start = cue.start,
                    .life = cue.beats(scatter_.between(2.2, 2.7) + 0.2 * grade),
                    .size = 0.95,
                    .from = from,
                    .thrown = {outward * (1 + 0.7 * grade), rise},
                    .drop = rise + 3 + grade,
                    .spin = std::copysign(scatter_.between(0.5, 1), outward)});
}

void Debris::shatter(const Thing& thing, const Cue& cue) {
    const Spot centre = middle_of(thing.cell);
    const auto chip = [&](const char* name, double size, double beats) {
        return Particle{
            effect_sprite(assets_, name), Course::Dwindles, cue.start, cue.beats(beats), size, centre};
    };
    switch (thing.piece) {
        case Piece::Crate:
            scatter(chip("puff", 0.7, 1.1), 5, 0.7);
            return scatter(chip("plank", 0.8, 2), 6, 1.7);
        case Piece::Ice:
            ring(centre, 1.9, ui::rgb(0xd4f3ff), cue);
            sparkle(centre, 5, 0.9, ui::kWhite, cue);
            return scatter(chip("shard", 0.5, 1.8), 8, 1.5);
        case Piece::Pod: return blast(centre, cue);
        case Piece::Rainbow: return refract(centre, cue);
        case Piece::None:
        case Piece::Hedgehog:
        case Piece::Ledge: break;
    }
}

void Debris::blast(Spot centre, const Cue& cue) {
    particles_.add({effect_sprite(assets_, "blast"), Course::Swells, cue.start, cue.beats(0.9), 3.4, centre});
    ring(centre, 4.2, ui::rgb(0xffe066), cue);
    scatter({effect_sprite(assets_, "seed"), Course::Streaks, cue.start, cue.beats(1.8), 0.45, centre}, 14,
            3.2);
}

void Debris::refract(Spot centre, const Cue& cue) {
    particles_.add({effect_sprite(assets_, "halo"), Course::Spreads, cue.start, cue.beats(1.6), 3.4, centre});
    sparkle(centre, 10, 2.1, ui::kWhite, cue);
}

void Debris::sparkle(Spot centre, int count, double reach, ui::Color color, const Cue& cue) {
    for (int number = 0; number < count; ++number) {
        particles_.add({.sprite = effect_sprite(assets_, "twinkle", color),
                        .start = cue.start,
                        .life = cue.beats(1.8),
                        .size = 0.6,
                        .from = centre,
                        .thrown = heading(0.25 + 1.0 * number / count) * reach,
                        .drag = 3});
    }
}

void Debris::hearts(Spot centre, const Cue& cue) {
    for (const int side : {-1, 0, 1}) {
        particles_.add({.sprite = effect_sprite(assets_, "heart"),
                        .start = cue.start,
                        .life = cue.beats(2),
                        .size = 0.4,
                        .from = centre + Spot{0, 0.3},
                        .thrown = {0.7 * side, side == 0 ? 1.3 : 0.9},
                        .drag = 3,
                        .turns = 0.05 * side});
    }
}

void Debris::ring(Spot centre, double size, ui::Color color, const Cue& cue) {
    particles_.add(
        {effect_sprite(assets_, "ring", color), Course::Spreads, cue.start, cue.beats(0.9), size, centre});
}

void Debris::scatter(const Particle& chip, int count, double reach) {
    const double first = scatter_.between(0, 1);
    for (int number = 0; number < count; ++number) {
        Particle each = chip;
        each.life = std::chrono::round<ui::Time>(chip.life * scatter_.between(0.8, 1.2));
        each.thrown = heading(first + 1.0 * number / count) * (reach * scatter_.between(0.6, 1.2)) +
                      Spot{0, 0.45 * reach};
        each.drop = reach;
        each.drag = 2.5;
        each.turns = scatter_.between(0, 1);
        each.spin = scatter_.either_way(0.4, 1.1);
        particles_.add(std::move(each));
    }
}

}  // namespace fruitdrop
