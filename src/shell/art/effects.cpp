#include "shell/art/effects.hpp"

#include <array>
#include <numbers>

namespace fruitdrop {
namespace {

// The limits keep the cost of a frame steady, however large the group or quick the player.
constexpr std::size_t kMostBursts = 18;
constexpr std::size_t kMostShrinkingFruit = 600;
constexpr int kMostDrops = 110;
constexpr std::size_t kMostParticles = 1200;

constexpr int kLargeGroup = 10;

ui::Time beats(double count, ui::Time beat) {
    return std::chrono::round<ui::Time>(count * beat);
}

/// Sprites are rasterised at their exact size, so one that grows does it in a few steps.
double in_steps(double share) {
    constexpr double kSteps = 5;
    return std::ceil(share * kSteps) / kSteps;
}

/// Picks at most `count` cells, spread over the group.
Group sample(const Group& group, std::size_t count) {
    if (group.size() <= count) return group;
    Group cells(count);
    for (std::size_t i = 0; i < count; ++i) cells[i] = group[i * group.size() / count];
    return cells;
}

void draw_points(ui::Painter& painter, const std::string& text, int size, ui::Point centre, ui::Rect within,
                 double opacity) {
    ui::Rect box = ui::around(centre, painter.measure_text(text, size));
    box.x = std::max(within.x, std::min(box.x, within.right() - box.w));
    box.y = std::max(within.y, box.y);
    const int edge = std::max(1, size / 16);
    for (const ui::Point step : Joins::kCorners) {
        painter.text(text, box.moved({step.x * edge, step.y * edge}),
                     {size, ui::faded(ui::kDarkPalette.card, opacity * opacity)});
    }
    painter.text(text, box, {size, ui::faded(ui::kWhite, opacity)});
}

ui::Color chip_color(Piece piece) {
    if (piece == Piece::Crate) return ui::rgb(0xd99a4e);
    if (piece == Piece::Ice) return ui::rgb(0xd4f3ff);
    return piece == Piece::Pod ? ui::rgb(0xffe066) : ui::kWhite;
}

}  // namespace

std::string pop_sound(std::size_t group_size) {
    constexpr std::array<std::size_t, 10> kSmallestSizeOfPop{2, 3, 4, 5, 6, 8, 11, 15, 21, 30};
    return "pop" + std::to_string(std::ranges::upper_bound(kSmallestSizeOfPop, group_size) -
                                  kSmallestSizeOfPop.begin());
}

void Effects::pop(const MoveReport& move, ui::Time now, ui::Time beat) {
    for (const Cell cell : sample(move.removed, kMostBursts)) {
        add({Shape::Burst, move.kind, cell.x + 0.5, cell.y + 0.5, now, beats(0.7, beat), 1.35});
    }
    for (const Cell cell : sample(move.removed, kMostShrinkingFruit)) {
        add({Shape::ShrinkingFruit, move.kind, cell.x + 0.5, cell.y + 0.5, now, beats(0.45, beat), 1.25});
    }
    splash(move, now, beat);
    if (move.points != 0) float_points(move.removed.front(), move.removed.size(), move.points, now, beat);
}

void Effects::float_points(Cell pressed, std::size_t fruit, int points, ui::Time now, ui::Time beat) {
    const double size = std::min(2.6, 0.8 + 0.075 * static_cast<double>(fruit));
    add({Shape::Points, kEmpty, pressed.x + 0.5, pressed.y + 0.7, now, beats(1.6 + size / 2, beat), size, 0,
         1.1, 0, points});
}

void Effects::shatter(const Thing& thing, ui::Time now, ui::Time beat) {
    constexpr int kChips = 12;
    const bool bursts = rule_of(thing.piece).bursts;
    const Particle whole{.shape = Shape::ShrinkingPiece,
                         .x = thing.cell.x + 0.5,
                         .y = thing.cell.y + 0.5,
                         .start = now,
                         .life = beats(0.6, beat),
                         .size = 1.25,
                         .piece = thing.piece};
    Particle wave = whole;
    wave.shape = Shape::Burst;
    wave.size = bursts ? 4 : 1.5;
    wave.life = beats(bursts ? 1.2 : 0.7, beat);
    add(wave);
    add(whole);
    for (int number = 0; number < kChips; ++number) {
        const double angle = 2 * std::numbers::pi * number / kChips;
        const double reach = (bursts ? 2.4 : 1.2) * random_between(0.6, 1.2);
        add({number % 3 == 0 ? Shape::Sparkle : Shape::Juice, kEmpty, whole.x, whole.y, now,
             beats(random_between(1.2, 1.8), beat), number % 3 == 0 ? 0.5 : random_between(0.14, 0.26),
             reach * std::cos(angle), reach * std::sin(angle) + 0.8, 1.6, 0, thing.piece});
    }
}

void Effects::walk_off(Cell cell, int width, ui::Time start, ui::Time beat) {
    const double x = cell.x + 0.5;
    const double way = 2 * x < width ? -x - 1 : width + 1 - x;
    add({.shape = Shape::Walker,
         .x = x,
         .y = cell.y + 0.5,
         .start = start,
         .life = beats(2.5 + std::abs(way) / 2, beat),
         .throw_x = way});
}

void Effects::splash(const MoveReport& move, ui::Time now, ui::Time beat) {
    const int count = static_cast<int>(move.removed.size());
    const double vigour = std::min(3.5, 0.7 + 0.35 * std::sqrt(count));
    for (int drop = 0; drop < std::min(kMostDrops, 5 * count); ++drop) {
        const Cell cell = move.removed.begin()[random_.between(0, count - 1)];
        const double angle = random_between(0, 2 * std::numbers::pi);
        const double reach = vigour * random_between(0.5, 1.3);
        const bool sparkles = count >= kLargeGroup && drop % 4 == 0;
        add({sparkles ? Shape::Sparkle : Shape::Juice, move.kind, cell.x + 0.5, cell.y + 0.5, now,
             beats(random_between(1.0, 1.5) + vigour / 5, beat), sparkles ? 0.6 : random_between(0.12, 0.26),
             reach * std::cos(angle), reach * std::sin(angle) + 0.8 * vigour, 1.5 * vigour});
    }
}

void Effects::celebrate(Size size, ui::Time now, ui::Time beat) {
    constexpr int kPieces = 90;
    for (int piece = 0; piece < kPieces; ++piece) {
        // Each piece is thrown so that it comes down just below where it went up.
        const double rise = 4 * (size.height + 1) * random_between(0.45, 0.95);
        add({piece % 2 == 0 ? Shape::FlyingFruit : Shape::Sparkle,
             static_cast<Kind>(random_.between(1, kMostKinds)), size.width * random_between(0.3, 0.7), -1,
             now + beats(random_between(0.5, 3.5), beat), beats(random_between(4, 5.5), beat), 0.8,
             size.width * random_between(-0.6, 0.6), rise, rise});
    }
}

void Effects::clear() {
    particles_.clear();
    end_ = ui::Time(0);
}

void Effects::add(const Particle& particle) {
    if (particle.life <= ui::Time(0) || particles_.size() >= kMostParticles) return;
    particles_.push_back(particle);
    end_ = std::max(end_, particle.start + particle.life);
}

double Effects::random_between(double low, double high) {
    constexpr int kPlaces = 1000;
    return std::lerp(low, high, 1.0 * random_.between(0, kPlaces) / kPlaces);
}

void Effects::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                   const TileArt& art, const Assets& assets, ui::Time now) {
    std::erase_if(particles_,
                  [&](const Particle& particle) { return now >= particle.start + particle.life; });
    // The unit has a lower limit, so that effects can still be seen on a board of tiny cells.
    const double unit = std::clamp(layout.cell_side(), viewport.px(26), viewport.px(64));
    for (const Particle& particle : particles_) {
        if (now < particle.start) continue;
        const double age = ui::progress(now, particle.start, particle.life);
        const ui::Point at = layout.point_at(particle.x + particle.throw_x * age,
                                             particle.y + particle.throw_y * age - particle.drop * age * age);
        const double opacity = std::min(1.0, 2.5 * (1 - age));
        const auto sprite = [&](const char* name, double side, ui::Color color) {
            painter.sprite(name, assets.sprites.at(name), at, ui::nearest(side), ui::faded(color, opacity));
        };
        const ui::Color juice =
            particle.kind != kEmpty ? art.juice(particle.kind) : chip_color(particle.piece);
        const auto square = [&](ui::Point centre, double share) {
            const int side = ui::nearest(layout.cell_side() * share);
            return ui::around(centre, {side, side});
        };
        switch (particle.shape) {
            case Shape::ShrinkingFruit:
                art.draw_fruit(painter, particle.kind, at, particle.size * in_steps(1 - age * age));
                break;
            case Shape::FlyingFruit:
                art.draw_fruit(painter, particle.kind, at, unit / layout.cell_side(), opacity);
                break;
            case Shape::Burst:
                sprite("burst", unit * particle.size * (0.5 + in_steps(ui::ease_out(age)) / 2),
                       ui::faded(juice, 1 - age * age));
                break;
            case Shape::Sparkle:
                sprite("sparkle", unit * particle.size, ui::mix(juice, ui::kWhite, 0.5));
                break;
            case Shape::Juice:
                painter.disc(at, ui::nearest(unit * particle.size * (1 - age / 2)),
                             ui::faded(juice, opacity));
                break;
            case Shape::ShrinkingPiece:
                draw_piece(painter, art.theme(), rule_of(particle.piece).name,
                           square(at, particle.size * in_steps(1 - age * age)));
                break;
            case Shape::Walker: {
                // It hops for joy where it has landed, and then runs.
                const double hop = 0.3 * std::abs(std::sin(5 * std::numbers::pi * age));
                const ui::Point place =
                    layout.point_at(particle.x + particle.throw_x * age * age * age, particle.y + hop);
                draw_piece(painter, art.theme(), kHappyHedgehog, square(place, 1.2),
                           std::min(1.0, 12 * (1 - age)));
                break;
            }
            case Shape::Points:
                draw_points(painter, "+" + std::to_string(particle.points), viewport.px(26 * particle.size),
                            at, layout.card(), opacity);
                break;
        }
    }
}

}  // namespace fruitdrop
