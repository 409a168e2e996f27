// Sends what a move took from the board to the goals that it counts toward, and gives their sounds.
#pragma once

#include "engine/session.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "shell/art/goal_flights.hpp"

namespace fruitdrop {

class GoalCollector {
public:
    GoalCollector(AppContext& context, const Session& session, GoalFlights& flights);

    /// Returns whether the thing counts toward a goal that was open before the latest change.
    [[nodiscard]] bool collects(const Thing& thing) const;
    /// Call this after each change, with the things that it took and collects() wanted.
    void follow(const Change& change, std::span<const Departure> departures);
    [[nodiscard]] ui::Time last_landing() const { return last_landing_; }

private:
    [[nodiscard]] bool counts_toward(std::size_t goal, const Thing& thing) const;
    void collect_for(std::size_t goal, std::span<const Departure> departures);

    AppContext& context_;
    const Session& session_;
    GoalFlights& flights_;
    std::vector<GoalProgress> progress_before_;
    /// A move cancels the sounds to come, but not the flights, so their sounds are kept here.
    std::multimap<ui::Time, std::string> sounds_;
    ui::Time last_landing_{0};
};

}  // namespace fruitdrop
