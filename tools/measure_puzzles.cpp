// Makes the puzzle of each day, and checks that it comes quickly, can be won, is new and is inside its
// weekday's band. Exits with 1 if any is not. Usage: measure_puzzles FIRST_DATE DAYS
#include <set>

#include "engine/daily.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/formats/level_code.hpp"
#include "games/fruitdrop/generator/daily_puzzle.hpp"
#include "games/fruitdrop/generator/level_players.hpp"

namespace fruitdrop {
namespace {

struct PuzzleFigures {
    double milliseconds = 0;
    double seeker = 0;
    double random = 0;
    double first_star = 0;
    double moves = 0;
};

/// The games are others than those by which the generator chose the puzzle.
PuzzleFigures figures_of(const FruitGame& puzzle) {
    constexpr int kGames = 2000;
    Random random(1);
    const GoalState start(puzzle, puzzle.goals());
    const StarRates seeker = star_rates(LevelPlayer::Seeker, start, kGames, random);
    return {.seeker = seeker.back(),
            .random = star_rates(LevelPlayer::Random, start, kGames / 10, random).back(),
            .first_star =
                100.0 * seeker_wins({puzzle, std::span(puzzle.goals()).first(1)}, kGames, random) / kGames,
            .moves = static_cast<double>(puzzle.level_info().solution.size())};
}

/// The solution is played on the level as its code gives it back.
bool can_be_won(const FruitGame& puzzle) {
    FruitGame received = read_game(write_level_code(puzzle));
    for (const Cell move : puzzle.level_info().solution) received.play(move);
    return GoalState(received, received.goals()).goals_met() == kMostStars;
}

std::string spread_of(const std::vector<PuzzleFigures>& days, double PuzzleFigures::*figure) {
    std::vector<double> values;
    std::ranges::transform(days, std::back_inserter(values), figure);
    std::ranges::sort(values);
    return fmt::format("{:.0f} ({:.0f}–{:.0f})", values[values.size() / 2], values.front(), values.back());
}

int measure_puzzles(Date first, int count) {
    constexpr double kMostMilliseconds = 1000;
    std::map<const Weekday*, std::vector<PuzzleFigures>> by_weekday;
    std::set<std::string> boards;
    int faults = 0;
    for (int index = 0; index < count; ++index) {
        const Date date = days_after(first, index);
        const auto started = std::chrono::steady_clock::now();
        const FruitGame puzzle = daily_puzzle(date);
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - started;
        const Weekday& day = weekday_of(date);
        PuzzleFigures& figures = by_weekday[&day].emplace_back(figures_of(puzzle));
        figures.milliseconds = time.count();
        for (const auto& [is_so, fault] :
             {std::pair{time.count() >= kMostMilliseconds, "is slow"},
              {!can_be_won(puzzle), "cannot be won"},
              {!boards.insert(puzzle.board_key()).second, "came before"},
              {figures.seeker < day.least_ease || figures.seeker > day.most_ease, "is outside its band"}}) {
            if (is_so) fmt::print("{} {}\n", date_text(date), fault);
            faults += is_so ? 1 : 0;
        }
    }
    fmt::print("| Day | Band | `seeker` | `random` | First goal alone | Moves | Milliseconds |\n");
    for (const auto& [day, days] : by_weekday)
        fmt::print("| {} | {}–{} | {} | {} | {} | {} | {} |\n", day->outline, day->least_ease, day->most_ease,
                   spread_of(days, &PuzzleFigures::seeker), spread_of(days, &PuzzleFigures::random),
                   spread_of(days, &PuzzleFigures::first_star), spread_of(days, &PuzzleFigures::moves),
                   spread_of(days, &PuzzleFigures::milliseconds));
    return faults > 0 ? 1 : 0;
}

}  // namespace
}  // namespace fruitdrop

int main(int count, char** words) try {
    if (count != 3) throw std::invalid_argument("usage: measure_puzzles FIRST_DATE DAYS");
    return fruitdrop::measure_puzzles(fruitdrop::read_date(words[1]), std::stoi(words[2]));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
