// One chapter's place as a map: the stops on its road, the hedgehogs who have gathered, and the walker.
#pragma once

#include <optional>
#include <vector>

#include "shell/art/map_camera.hpp"
#include "shell/art/map_figures.hpp"
#include "shell/art/road.hpp"
#include "shell/art/walk.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop {

/// The road itself is part of the backdrop. Nothing here is drawn or set moving until that is on screen.
class JourneyMap {
public:
    JourneyMap(AppContext& context, std::size_t chapter, const Journey& journey);
    void show_progress(const Journey& journey);

    [[nodiscard]] const Road& road() const { return road_; }
    [[nodiscard]] const std::vector<MapStop>& stops() const { return stops_; }
    [[nodiscard]] double position_of(std::size_t level) const { return road_.stop(level, stops_.size()); }
    /// Returns 1 if an arrow points on along the road from this level, -1 if it points back, and otherwise 0.
    [[nodiscard]] int step_toward(std::size_t level, ui::Point arrow) const;

    /// The map has no walker until it is put somewhere.
    void put_walker(double position);
    void send_walker(double position) { goal_ = position; }
    [[nodiscard]] bool has_walker() const { return walk_.has_value(); }
    /// Makes the hedgehogs and the walker jump for joy, for this long after the map appears.
    void celebrate_for(ui::Time length) { party_ = length; }

    void look_at(std::size_t level);
    void drag(ui::Point by) { camera_.drag(by, context_.now); }

    void update();
    /// The painting covers `stage`, and `cards` lie over it.
    void lay_out(const ui::Viewport& viewport, ui::Rect stage, std::vector<ui::Rect> cards);
    [[nodiscard]] ui::Rect disc_of(std::size_t level) const;
    /// Whether the middle of the level's stop is in the window, and under no card.
    [[nodiscard]] bool is_in_sight(std::size_t level) const;

    /// `marked` is the level that has a ring round it.
    void draw(ui::Painter& painter, std::optional<std::size_t> marked) const;
    /// Returns the time for which the map has been on screen.
    [[nodiscard]] std::optional<ui::Time> age() const;
    /// Counts the periods for which idle life has gone on, or returns 0 once it has stopped.
    [[nodiscard]] double idle_beats(ui::Time period) const;
    [[nodiscard]] ui::Time next_change() const;

private:
    [[nodiscard]] bool is_on_screen() const { return context_.backdrop.shows_map(chapter_.place); }
    [[nodiscard]] double opacity() const { return context_.backdrop.opacity(context_.now); }
    [[nodiscard]] bool is_celebrating() const { return age().value_or(party_) < party_; }
    [[nodiscard]] ui::Rect standing_on(ui::Point spot, double side, double lift) const;
    void draw_hedgehogs(ui::Painter& painter) const;
    void draw_stops(ui::Painter& painter, std::optional<std::size_t> marked) const;
    void draw_walker(ui::Painter& painter) const;

    AppContext& context_;
    std::size_t index_;
    const Chapter& chapter_;
    Road road_;
    std::vector<MapStop> stops_;
    std::size_t hedgehogs_ = 0;

    MapCamera camera_;
    ui::Point looked_at_;
    ui::Rect laid_out_in_;

    std::optional<ui::Time> appeared_;
    ui::Time party_{0};
    std::optional<Walk> walk_;
    double goal_ = 0;
    ui::Time next_step_{0};
};

}  // namespace fruitdrop
