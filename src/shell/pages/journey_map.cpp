#include "shell/pages/journey_map.hpp"

#include <algorithm>
#include <utility>

#include "engine/tally.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/game_entry.hpp"

namespace fruitdrop {
namespace {

/// The pulse, the wave and the hops each take a whole number of their periods to fill this time.
constexpr ui::Time kMapIdleLife{3600};

// These sizes are in the painting's units.
constexpr double kStopSide = 62;
constexpr double kLastStopSide = 80;
constexpr double kWalkerSide = 100;
constexpr double kGatheredSide = 48;

MapStop::State state_of_stop(const Journey& journey, LevelPlace place, store::LevelStars stars) {
    if (stars != store::LevelStars{}) return MapStop::State::Won;
    if (!journey.is_open(place)) return MapStop::State::Locked;
    return journey.next_in(place.chapter) == place ? MapStop::State::Next : MapStop::State::Open;
}

}  // namespace

JourneyMap::JourneyMap(AppContext& context, std::size_t chapter, const Journey& journey)
    : context_(context),
      index_(chapter),
      chapter_(context.games.front().type.chapters()[chapter]),
      road_(context.assets.on_demand("pictures/map/" + chapter_.place + ".txt")) {
    show_progress(journey);
}

void JourneyMap::show_progress(const Journey& journey) {
    stops_.clear();
    for (const int id : chapter_.level_ids) {
        stops_.push_back({.number = static_cast<int>(stops_.size()) + 1,
                          .state = state_of_stop(journey, {index_, stops_.size()}, journey.stars_of(id)),
                          .stars = journey.stars_of(id),
                          .is_last = id == chapter_.level_ids.back()});
    }
    const Tally tally = tally_of(context_.games.front().type, journey, {&chapter_, 1});
    hedgehogs_ = std::min(static_cast<std::size_t>(tally.hedgehogs), road_.seats().size());
}

int JourneyMap::step_toward(std::size_t level, ui::Point arrow) const {
    constexpr double kLeastCosine = 0.3;
    const auto cosine_to = [&](double position) {
        const ui::Point way = road_.at(position) - road_.at(position_of(level));
        return (way.x * arrow.x + way.y * arrow.y) / std::max(1.0, std::hypot(way.x, way.y));
    };
    const double on = cosine_to(level + 1 < stops_.size() ? position_of(level + 1) : road_.length());
    const double back = cosine_to(level > 0 ? position_of(level - 1) : 0);
    if (std::max(on, back) < kLeastCosine) return 0;
    return on >= back ? 1 : -1;
}

void JourneyMap::put_walker(double position) {
    walk_ = {.from = position, .to = position};
    goal_ = position;
}

void JourneyMap::look_at(std::size_t level) {
    constexpr ui::Time kPan{450};
    looked_at_ = road_.at(position_of(level));
    camera_.look_at(looked_at_, context_.now, context_.paced(kPan));
}

void JourneyMap::update() {
    const ui::Time now = context_.now;
    context_.needs_layout |= camera_.frame(now) != laid_out_in_;
    if (!is_on_screen()) return;
    if (!appeared_) appeared_ = now;
    if (!walk_) return;
    if (walk_->to != goal_) {
        const double from = walk_->at(now);
        walk_ = {from, goal_, now, context_.paced(Walk::usual_length(goal_ - from))};
    }
    if (now >= walk_->end() || now < next_step_) return;
    next_step_ = now + Walk::kStride;
    context_.sound("step");
}

void JourneyMap::lay_out(const ui::Viewport& viewport, ui::Rect stage, std::vector<ui::Rect> cards) {
    if (camera_.fit(viewport, stage, std::move(cards)))
        camera_.look_at(looked_at_, context_.now, ui::Time(0));
    laid_out_in_ = camera_.frame(context_.now);
    context_.backdrop.lay_map(laid_out_in_);
}

ui::Rect JourneyMap::disc_of(std::size_t level) const {
    const int side = camera_.px(stops_[level].is_last ? kLastStopSide : kStopSide);
    return ui::around(camera_.to_window(road_.at(position_of(level)), context_.now), {side, side});
}

bool JourneyMap::is_in_sight(std::size_t level) const {
    const ui::Rect disc = disc_of(level);
    return camera_.shows(disc.inset(disc.w / 6));
}

std::optional<ui::Time> JourneyMap::age() const {
    return appeared_ ? std::optional(context_.now - *appeared_) : std::nullopt;
}

double JourneyMap::idle_beats(ui::Time period) const {
    const ui::Time lived = age().value_or(kMapIdleLife);
    if (context_.settings().reduced_motion || !context_.has_focus || lived >= kMapIdleLife) return 0;
    return std::chrono::duration<double>(lived) / period;
}

ui::Time JourneyMap::next_change() const {
    const ui::Time now = context_.now;
    if (!appeared_) return is_on_screen() ? now : ui::kNever;
    const bool is_lively = !context_.settings().reduced_motion && context_.has_focus;
    return std::min({camera_.next_change(now), walk_ ? ui::moving_until(walk_->end(), now) : ui::kNever,
                     is_lively ? ui::moving_until(*appeared_ + kMapIdleLife, now) : ui::kNever});
}

ui::Rect JourneyMap::standing_on(ui::Point spot, double side, double lift) const {
    return ui::around(camera_.to_window(spot, context_.now) - ui::Point{0, camera_.px(side * 0.46 + lift)},
                      {camera_.px(side), camera_.px(side)});
}

void JourneyMap::draw_hedgehogs(ui::Painter& painter) const {
    // At rest they hop by turns, and in a celebration half of them are in the air at once.
    const std::size_t turns = is_celebrating() ? 2 : 5;
    const double hops = idle_beats(ui::Time(360));
    for (std::size_t index = 0; index < hedgehogs_; ++index) {
        const bool is_up = (static_cast<std::size_t>(hops) + index) % turns == 0;
        const double lift = is_up ? hop_height(hops) * (is_celebrating() ? 30 : 11) : 0;
        draw_piece(painter, context_.theme(), kHappyHedgehog,
                   standing_on(road_.seats()[index], kGatheredSide, lift), opacity());
    }
}

void JourneyMap::draw_stops(ui::Painter& painter, std::optional<std::size_t> marked) const {
    const double pulses = idle_beats(ui::Time(1200));
    for (std::size_t level = 0; level < stops_.size(); ++level) {
        const MapStop& stop = stops_[level];
        const ui::Rect disc = disc_of(level);
        if (stop.state == MapStop::State::Next && pulses > 0)
            draw_stop_pulse(painter, disc, pulses - std::floor(pulses));
        draw_stop(painter, context_.assets, disc, stop, level == marked, opacity());
    }
}

void JourneyMap::draw_walker(ui::Painter& painter) const {
    constexpr double kOnTopOfStop = 19;
    constexpr double kLookAhead = 40;
    constexpr double kFadesWithin = 30;
    const double position = walk_->at(context_.now);
    const ui::Point spot = road_.at(position);
    std::string pose = static_cast<int>(idle_beats(ui::Time(450))) % 2 == 0 ? "stand" : "wave";
    double lift = 0;
    if (context_.now < walk_->end()) {
        const double strides = walk_->strides(context_.now);
        const ui::Point ahead = road_.at(position + std::copysign(kLookAhead, walk_->to - walk_->from));
        pose = fmt::format("{}-{}", ahead.x < spot.x ? "left" : "right", static_cast<int>(strides) % 2);
        lift = 6 * hop_height(strides);
    } else if (is_celebrating()) {
        pose = "cheer";
        lift = 24 * hop_height(idle_beats(ui::Time(600)));
    }
    draw_map_figure(painter, context_.assets, "rabbit-" + pose,
                    standing_on(spot, kWalkerSide, kOnTopOfStop + lift),
                    ui::faded(ui::kWhite, std::min({opacity(), position / kFadesWithin,
                                                    (road_.length() - position) / kFadesWithin})));
}

void JourneyMap::draw(ui::Painter& painter, std::optional<std::size_t> marked) const {
    if (!is_on_screen()) return;
    draw_hedgehogs(painter);
    draw_stops(painter, marked);
    if (walk_) draw_walker(painter);
}

}  // namespace fruitdrop
