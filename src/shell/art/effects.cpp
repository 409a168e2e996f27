#include "shell/art/effects.hpp"

namespace fruitdrop {
namespace {

/// Picks at most `count` of the fruit that have juice, spread over the group.
std::vector<Thing> some_fruit(const Struck& struck, std::size_t count) {
    std::vector<Thing> all = struck.fruit;
    std::erase_if(all, [](const Thing& thing) { return thing.kind == kEmpty; });
    if (all.size() <= count) return all;
    std::vector<Thing> picked(count);
    for (std::size_t i = 0; i < count; ++i) picked[i] = all[i * all.size() / count];
    return picked;
}

}  // namespace

void Effects::burst(const Struck& struck, const Cue& cue, const IsCollected& is_collected) {
    // The limits keep the cost of a frame steady, however large the group.
    constexpr std::size_t kMostFruit = 64;
    constexpr int kMostDrops = 150;
    constexpr int kDropsAFruit = 7;
    const Ripple ripple(struck.taken());
    const auto when_reached = [&](Cell cell) { return cue.after(ripple.arrival_at(cell)); };
    const int grade = pop_grade(struck.fruit.size());
    if (struck.kind != kEmpty && grade < 2)
        debris_.ring(middle_of(ripple.centre()), 2.6, ui::rgb(cue.theme->look(struck.kind).juice), cue);
    const std::vector<Thing> juicy = some_fruit(struck, kMostFruit);
    for (const Thing& fruit : juicy) {
        const int drops = std::min(kDropsAFruit, kMostDrops / static_cast<int>(juicy.size()));
        debris_.squirt(fruit, drops, grade, when_reached(fruit.cell));
    }
    for (const Cell pod : struck.pods) debris_.shatter({pod, kEmpty, Piece::Pod}, when_reached(pod));
    for (const Thing& thing : struck.broken) debris_.shatter(thing, when_reached(thing.cell));
    for (const Thing& wild : struck.fruit) {
        if (wild.kind != kEmpty) continue;
        debris_.shatter(wild, when_reached(wild.cell));
        debris_.swell(wild, when_reached(wild.cell));
    }
    for (const Thing& fruit : juicy) {
        if (is_collected(fruit)) continue;
        grade > 0 || !struck.pods.empty()
            ? debris_.toss(fruit, ripple.centre(), grade, when_reached(fruit.cell))
            : debris_.swell(fruit, when_reached(fruit.cell));
    }
    if (struck.new_pod)
        debris_.sparkle(middle_of(*struck.new_pod), 10, 1.2, ui::rgb(0xffe066), cue.after(ripple.length()));
}

void Effects::applaud(const Struck& struck, const Cue& cue) {
    const int grade = pop_grade(struck.fruit.size());
    const Cell centre = struck.taken().front();
    callouts_.add(centre, grade, struck.points, cue.after(0.15 * grade));
    const int force = std::max(grade, struck.pods.empty() ? 0 : 2);
    if (force > 0) shake_ = {cue.start, cue.beats(0.7 + 0.35 * force), 4.0 * force};
    if (grade > 0) splatter(struck, grade, cue);
    // The sparkles ride on the ripple, and carry it on across the board.
    if (grade > 1) debris_.sparkle(middle_of(centre), 14 * grade, 2.5 * grade, ui::rgb(0xffdf5e), cue);
}

/// Juice stains the ground where the fruit stood. From the second grade, some also lands on top and runs
/// down.
void Effects::splatter(const Struck& struck, int grade, const Cue& cue) {
    const Ripple ripple(struck.taken());
    const auto splat_from = [&](const Thing& fruit, double size, double beats) {
        return Particle{.sprite = effect_sprite(assets_, "splat", ui::rgb(cue.theme->look(fruit.kind).juice)),
                        .course = Course::Sticks,
                        .start = cue.after(ripple.arrival_at(fruit.cell)).start,
                        .life = cue.beats(beats),
                        .size = size,
                        .from = middle_of(fruit.cell)};
    };
    const auto steps = static_cast<std::size_t>(grade);
    for (const Thing& fruit : some_fruit(struck, 4 * steps)) {
        Particle stain = splat_from(fruit, 1.5, scatter_.between(3, 3.6) + 0.5 * grade);
        stain.turns = std::floor(scatter_.between(0, 2.9)) / 3;
        stains_.add(std::move(stain));
    }
    for (const Thing& fruit : some_fruit(struck, 4 * (steps - 1))) {
        Particle splat = splat_from(fruit, 2.1, scatter_.between(2.6, 3.6));
        splat.start += cue.beats(0.4);
        splat.from = splat.from + heading(scatter_.between(0, 1)) * scatter_.between(1, 1.0 * grade);
        splat.drop = scatter_.between(0.3, 0.7);
        splats_.add(std::move(splat));
    }
}

void Effects::clear() {
    stains_.clear();
    splats_.clear();
    debris_.particles().clear();
    callouts_.clear();
    shake_ = {};
}

void Effects::draw_stains(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                          ui::Time now) {
    stains_.draw(painter, stage_of(layout, viewport), now);
}

void Effects::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                   ui::Time now) {
    splats_.draw(painter, stage_of(layout, viewport), now);
    debris_.particles().draw(painter, stage_of(layout, viewport), now);
    callouts_.draw(painter, viewport, layout, now);
}

ui::Time Effects::next_change(ui::Time now) const {
    return ui::moving_until(
        std::max({stains_.end(), splats_.end(), debris_.end(), callouts_.end(), shake_.end()}), now);
}

}  // namespace fruitdrop
