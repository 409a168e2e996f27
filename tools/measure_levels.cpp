// Prints how often each model player wins one, two and three stars, by level and by chapter.
// Usage: measure_levels [GAMES]    The games of each player on each level; 200 unless given.
#include <fmt/format.h>

#include "base/strings.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/search/goal_state.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop {
namespace {

struct Tally {
    /// The games of each player, and how many of them won at least one, two and three stars.
    int games = 0;
    std::array<std::array<int, 3>, kModelPlayers.size()> wins{};

    void add(const Tally& other) {
        games += other.games;
        for (std::size_t player = 0; player < wins.size(); ++player)
            std::ranges::transform(wins[player], other.wins[player], wins[player].begin(), std::plus());
    }
};

Tally measure(const Level& level, int games) {
    const FruitGame start = read_game(level.board);
    Random random(static_cast<std::uint64_t>(level.id));
    Tally tally{games};
    for (std::size_t player = 0; player < kModelPlayers.size(); ++player) {
        for (int played = 0; played < games; ++played) {
            const FruitGame game = played_by(kModelPlayers[player], start, random);
            for (int& wins : std::span(tally.wins[player])
                                 .first(static_cast<std::size_t>(GoalState(game, level.goals).goals_met())))
                ++wins;
        }
    }
    return tally;
}

void print_heading(std::string_view first) {
    fmt::print("\n| {} |", first);
    for (const ModelPlayer player : kModelPlayers) fmt::print(" `{}` |", name_of(player));
    fmt::print(" mean stars |\n| --- | --- | --- | --- | --- |\n");
}

void print_row(std::string_view name, const Tally& tally) {
    const auto percent = [&](int wins) { return 100.0 * wins / tally.games; };
    double stars = 0;
    fmt::print("| {} |", name);
    for (const auto& [one, two, three] : tally.wins) {
        fmt::print(" {:.0f} / {:.0f} / {:.0f} |", percent(one), percent(two), percent(three));
        stars += one + two + three;
    }
    fmt::print(" {:.2f} |\n", stars / tally.games / kModelPlayers.size());
}

void measure_all(int games) {
    std::vector<std::pair<std::string, Tally>> totals;
    for (const Chapter& chapter : fruit_chapters()) {
        print_heading(chapter.name);
        Tally total;
        for (const int id : chapter.level_ids) {
            const Level& level = fruit_level(id);
            const Tally tally = measure(level, games);
            print_row(fmt::format("{} {}", level.id, level.name), tally);
            total.add(tally);
        }
        totals.emplace_back(chapter.name, total);
    }
    print_heading("chapter");
    for (const auto& [name, total] : totals) print_row(name, total);
}

}  // namespace
}  // namespace fruitdrop

int main(int count, char** words) {
    const int games = count > 1 ? fruitdrop::to_number<int>(words[1]).value_or(0) : 200;
    if (games < 1) {
        std::fputs("usage: measure_levels [GAMES]\n", stderr);
        return 2;
    }
    fruitdrop::measure_all(games);
}
