// What the card at the end of a game, or of one of its stages, says.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/goal.hpp"
#include "engine/measure.hpp"
#include "shell/art/panel.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

struct Ending {
    /// A bar toward something that the player has yet to open.
    struct Reward {
        ui::Picture picture;
        std::string words;
        double share = 0;
    };

    std::string heading;
    /// The stars are nullopt in a game that has none to win.
    std::optional<int> stars{};
    /// The stars of an assisted result are hollow.
    bool assisted = false;
    bool has_crown = false;
    bool is_new_best = false;
    /// The result counts up while the stars land. A game with goals has none, since its stars say it all.
    std::optional<int> result{};
    Measure measure = Measure::Points;
    /// The lead names what to try for next. If that is a goal, the goal's picture is drawn beside it.
    std::string lead{};
    std::optional<Goal> lead_goal{};
    std::vector<FigureRow> rows{};
    /// The news says how a challenge or a daily streak went.
    std::string news{};
    bool is_good_news = true;
    std::string advice{};
    std::optional<Reward> reward{};
    /// The card never covers these cells of the grid, which show why the game ended. With nullopt, it keeps
    /// off the whole board.
    std::optional<Group> evidence{};
};

}  // namespace fruitdrop
