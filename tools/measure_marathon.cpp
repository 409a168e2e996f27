// Prints how the model players fare in Marathon, or how each boon moves the planner's share of wins.
// Usage: measure_marathon players RUNS | measure_marathon boons RUNS
#include <iostream>
#include <span>

#include "tools/marathon_players.hpp"

namespace fruitdrop {
namespace {

std::vector<ModelRun> runs_by(ModelPlayer player, int count, const Boon* first_boon = nullptr) {
    std::vector<ModelRun> runs;
    for (int seed = 1; seed <= count; ++seed)
        runs.push_back(marathon_by(player, static_cast<std::uint64_t>(seed), first_boon));
    return runs;
}

bool is_won(const ModelRun& run) {
    return MarathonRules::status(run.end) == Status::Won;
}

double percent_won(const std::vector<ModelRun>& runs) {
    return 100.0 * static_cast<double>(std::ranges::count_if(runs, is_won)) /
           static_cast<double>(runs.size());
}

template <typename Figure>
int percentile(const std::vector<ModelRun>& runs, std::size_t percent, Figure figure_of) {
    std::vector<int> figures;
    std::ranges::transform(runs, std::back_inserter(figures), figure_of);
    std::ranges::sort(figures);
    return figures.empty() ? 0 : figures.at(figures.size() * percent / 100);
}

void print_player(ModelPlayer player, int count) {
    std::vector<ModelRun> runs = runs_by(player, count);
    const auto stage = [](const ModelRun& run) { return run.end.stage; };
    const auto close = [](const ModelRun& run) { return 100 * run.close / std::max(1, run.passed); };
    std::cout << fmt::format(
        "{:8} wins {:5.1f}%; last stage: tenth {}, middle {}, ninth tenth {}; close stages {}%",
        name_of(player), percent_won(runs), percentile(runs, 10, stage), percentile(runs, 50, stage),
        percentile(runs, 90, stage), percentile(runs, 50, close));
    std::erase_if(runs, std::not_fn(is_won));
    std::cout << fmt::format("; pops in a won run {}", percentile(runs, 50, &ModelRun::pops)) << std::endl;
}

void print_boons(int count) {
    const double usual = percent_won(runs_by(ModelPlayer::Planner, count));
    std::cout << fmt::format("{:15} wins {:5.1f}%", "its own choice", usual) << std::endl;
    for (const Boon& boon : all_boons()) {
        const double won = percent_won(runs_by(ModelPlayer::Planner, count, &boon));
        std::cout << fmt::format("{:15} wins {:5.1f}% ({:+.1f})", boon.id, won, won - usual) << std::endl;
    }
}

int measure(std::span<char*> words) {
    const std::string what = words.size() == 2 ? words[0] : "";
    const int count = words.size() == 2 ? to_number<int>(words[1]).value_or(0) : 0;
    if (what == "players" && count > 0) {
        for (const ModelPlayer player : kModelPlayers) print_player(player, count);
    } else if (what == "boons" && count > 0) {
        print_boons(count);
    } else {
        std::cerr << "usage: measure_marathon players RUNS | measure_marathon boons RUNS\n";
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace fruitdrop

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    return fruitdrop::measure(std::span(words, static_cast<std::size_t>(count)).subspan(1));
}
