// An outline is a level file in which a ? stands for a fruit or a number that the generator is to choose.
// docs/developer/levels.md describes it.
#pragma once

#include <algorithm>
#include <array>

#include "base/keyed_text.hpp"
#include "base/values.hpp"
#include "engine/command.hpp"
#include "engine/measure.hpp"
#include "games/fruitdrop/formats/game_source.hpp"

namespace fruitdrop {

struct GoalOutline {
    /// The goal at its easiest: with no limit if that is open, and with the least amount if that is.
    Goal goal;
    bool has_open_amount = false;
    /// For `in ?+2`, the limit is two more than the fewest moves.
    std::optional<int> spare_moves{};
};

struct Outline {
    /// The level with its name and lesson, and with some fruit in each open cell.
    FruitGame game;
    Group open_cells{};
    std::vector<Kind> kinds{};
    std::vector<GoalOutline> goals{};
    /// The bounds on the length of the solution.
    int fewest_moves = 0;
    int most_moves = 0;
    /// The percentage of its games in which the seeker should win all three stars.
    int ease = 0;
    /// The percentage of open cells that copy a neighbour, which makes larger groups.
    int clumps = 0;
    /// The name of the piece without which the level must fail, or `earned` for earned pods.
    std::string needs{};
    int tries = 0;
    std::uint64_t seed = 0;
};

inline GoalOutline read_goal_outline(std::string text) {
    GoalOutline outline;
    if (const std::size_t limit = text.find(" in ?"); limit != std::string::npos) {
        const std::string spare(trim(text.substr(limit), " in?+"));
        outline.spare_moves = spare.empty() ? 0 : number_between(0, 9)(spare);
        text.resize(limit);
    }
    outline.has_open_amount = has_any(text, "?");
    outline.goal = read_goal(replace_all(text, "?", "2"));
    return outline;
}

inline Outline read_outline(std::string_view text) {
    static constexpr std::array kKeys{
        KeyRule{"goal", kMostStars}, KeyRule{"kinds"}, KeyRule{"fewest"}, KeyRule{"most"}, KeyRule{"ease"},
        KeyRule{"clumps"},           KeyRule{"needs"}, KeyRule{"tries"},  KeyRule{"seed"}};
    KeyedText keys(kKeys);
    std::string level;
    std::vector<std::string> rows;
    for (const Line& line : content_lines(text)) {
        if (keys.take(line)) continue;
        const bool is_row = key_of(line.text).empty();
        if (is_row) rows.push_back(line.text);
        level += (is_row ? replace_all(line.text, "?", "1") : line.text) + "\n";
    }
    Outline outline{.game = read_game(level),
                    .fewest_moves = keys.read("fewest", number_between(1, 99)).value_or(3),
                    .most_moves = keys.read("most", number_between(1, 99)).value_or(12),
                    .ease = keys.read("ease", number_between(0, 100)).value_or(25),
                    .clumps = keys.read("clumps", number_between(0, 90)).value_or(30),
                    .needs = keys.joined("needs").text,
                    .tries = keys.read("tries", number_between(1, 100'000)).value_or(150),
                    .seed = keys.read("seed", read_seed).value_or(1)};
    for (int y = static_cast<int>(rows.size()); const std::string& row : rows) {
        --y;
        for (int x = 0; x < std::ssize(row); ++x) {
            if (row.begin()[x] == '?') outline.open_cells.push_back({x, y});
        }
    }
    const std::string kinds = keys.has("kinds") ? keys.joined("kinds").text : "1 2 3 4";
    for (const std::string_view kind : words(kinds))
        outline.kinds.push_back(static_cast<Kind>(number_between(1, kMostKinds)(kind)));
    for (const Line& line : keys.values("goal"))
        outline.goals.push_back(on_line(line.number, [&] { return read_goal_outline(line.text); }));
    if (outline.goals.size() != kMostStars || outline.kinds.empty())
        throw InputError("an outline needs three goals, and at least one kind");
    return outline;
}

}  // namespace fruitdrop
