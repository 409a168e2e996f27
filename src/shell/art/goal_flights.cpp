#include "shell/art/goal_flights.hpp"

#include <numbers>

namespace fruitdrop {
namespace {

/// A landing sparkles for this long, and its counter has as long to bump.
constexpr ui::Time kAfterLanding{400};
constexpr ui::Color kTrailColor = ui::rgb(0xffb81e);

/// Returns the point at `share` of a curve that rises above both of its ends.
ui::Point along_arc(ui::Point from, ui::Point to, double share) {
    const double rise = 0.3 * std::hypot(to.x - from.x, to.y - from.y);
    const auto curve = [&](double start, double pull, double end) {
        return ui::nearest(std::lerp(std::lerp(start, pull, share), std::lerp(pull, end, share), share));
    };
    return {curve(from.x, std::lerp(from.x, to.x, 0.25), to.x),
            curve(from.y, std::max(0.0, std::min(from.y, to.y) - rise), to.y)};
}

}  // namespace

void GoalFlights::add(Flight flight, ui::Time now) {
    std::erase_if(flights_, [&](const Flight& old) { return now >= old.landing + kAfterLanding; });
    if (flight.landing > flight.start) flights_.push_back(std::move(flight));
}

void GoalFlights::clear() {
    flights_.clear();
    poser_.clear();
}

int GoalFlights::in_flight_to(std::size_t goal, ui::Time now) const {
    int count = 0;
    for (const Flight& flight : flights_)
        count += flight.goal == goal && now < flight.landing ? flight.count : 0;
    return count;
}

ui::Time GoalFlights::last_landing(std::size_t goal, ui::Time now) const {
    ui::Time last = -std::chrono::hours(1);
    for (const Flight& flight : flights_) {
        if (flight.goal == goal && flight.landing <= now) last = std::max(last, flight.landing);
    }
    return last;
}

void GoalFlights::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                       const GoalCentre& centre_of, ui::Time now) {
    constexpr int kTrailLength = 4;
    const Stage stage = stage_of(layout, viewport);
    for (const Flight& flight : flights_) {
        if (now < flight.start || now >= flight.landing + kAfterLanding) continue;
        const ui::Point to = centre_of(flight.goal);
        if (now >= flight.landing) {
            if (flight.landing == last_landing(flight.goal, now))
                draw_landing(painter, to, viewport.px(44, 64),
                             ui::progress(now, flight.landing, kAfterLanding));
            continue;
        }
        const ui::Point from = stage.point_at(flight.from);
        const double age = ui::progress(now, flight.start, flight.landing - flight.start);
        const auto place_at = [&](double then) { return along_arc(from, to, then * (0.25 + 0.75 * then)); };
        for (int back = 1; back <= kTrailLength && age > 0.04 * back; ++back) {
            const double scale = 1 - (back - 1.0) / kTrailLength;
            poser_.draw(painter, effect_sprite(assets_, "twinkle", kTrailColor), place_at(age - 0.04 * back),
                        stage.unit / 2, {scale, scale});
        }
        // The thing seems to come toward the player, and to go back down to its counter.
        const double swing = std::sin(std::numbers::pi * std::sqrt(age));
        const double scale = 0.85 + 0.25 * swing - 0.2 * age;
        poser_.draw(painter, flight.sprite, place_at(age), std::max(stage.unit, layout.cell_side()),
                    {scale, scale, (to.x < from.x ? -0.06 : 0.06) * swing});
    }
}

void GoalFlights::draw_landing(ui::Painter& painter, ui::Point centre, int side, double age) {
    constexpr int kSparkles = 8;
    const Stage stage{centre, {side, side}};
    for (int number = 0; number < kSparkles; ++number) {
        const Spot place = heading(1.0 * number / kSparkles) * (0.5 + 0.55 * ui::ease_out(age));
        poser_.draw(painter, effect_sprite(assets_, "twinkle", kTrailColor), stage.point_at(place), side / 2,
                    {1 - age * age, 1 - age * age});
    }
}

ui::Time GoalFlights::next_change(ui::Time now) const {
    const auto is_live = [&](const Flight& flight) { return now < flight.landing + kAfterLanding; };
    return std::ranges::any_of(flights_, is_live) ? now : ui::kNever;
}

}  // namespace fruitdrop
