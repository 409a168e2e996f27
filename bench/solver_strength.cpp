// Prints the solver's total score over a folder of boards, or over random boards that it deals.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "base/values.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/rules/options.hpp"
#include "solver/solver.hpp"

namespace fruitdrop::bench {
namespace {

using Settings = std::map<std::string, std::string>;

Settings read_settings(std::span<char*> words) {
    Settings settings{{"folder", ""},  {"boards", "100"},    {"rules", "samegame"}, {"size", "15x15"},
                      {"fruits", "5"}, {"method", "random"}, {"goal", "score"},     {"ms", "100"},
                      {"nodes", ""},   {"threads", "2"},     {"path", "fastest"}};
    for (const char* word : words) {
        const auto parts = split(word, "=");
        if (parts.size() != 2 || !settings.contains(std::string(parts[0]))) {
            std::string usage = "usage: solver_strength";
            for (const auto& [key, usual] : settings) usage += fmt::format(" [{}={}]", key, usual);
            throw std::invalid_argument(usage);
        }
        settings[std::string(parts[0])] = parts[1];
    }
    return settings;
}

std::vector<FruitGame> boards(const Settings& settings) {
    std::vector<FruitGame> games;
    const Rules rules = read_rules(settings.at("rules"));
    if (!settings.at("folder").empty()) {
        const std::filesystem::directory_iterator folder(settings.at("folder"));
        for (const auto& file : std::set(begin(folder), end(folder)))
            games.push_back(load_game(file.path(), {rules}));
        return games;
    }
    DealOptions options{rules, all_styles().front(), read_size(settings.at("size")),
                        read_kinds(settings.at("fruits"), 2), read_method(settings.at("method"))};
    for (; options.seed < read_seed(settings.at("boards")); ++options.seed) games.emplace_back(options);
    return games;
}

void measure(const Settings& settings) {
    const std::map<std::string, solver::Path> paths{{"portable", solver::Path::Portable},
                                                    {"avx2", solver::Path::Avx2},
                                                    {"fastest", solver::Path::Fastest}};
    const solver::Options options{
        .goal = settings.at("goal") == "clear" ? solver::Goal::Clear : solver::Goal::Score,
        .time = std::chrono::milliseconds(to_number<int>(settings.at("ms")).value()),
        .nodes = to_number<std::int64_t>(settings.at("nodes")),
        .threads = to_number<int>(settings.at("threads")).value(),
        .path = paths.at(settings.at("path"))};
    const std::vector<FruitGame> games = boards(settings);
    std::int64_t total = 0;
    int cleared = 0;
    int proven = 0;
    double nodes = 0;
    double seconds = 0;
    double longest = 0;
    for (const FruitGame& game : games) {
        const solver::Solution solution = solver::solve(game.position(), game.rules(), game.style(), options);
        total += solution.outcome.score;
        cleared += solution.outcome.cleared ? 1 : 0;
        proven += solution.proven ? 1 : 0;
        nodes += static_cast<double>(solution.nodes);
        seconds += solution.time.count();
        longest = std::max(longest, solution.time.count());
    }
    fmt::print(
        "{} boards: total {}, mean {}, {} cleared, {} proven, {:.1f} million nodes a second, longest {:.3f} "
        "s\n",
        games.size(), total, total / std::max<std::int64_t>(1, std::ssize(games)), cleared, proven,
        nodes / seconds / 1e6, longest);
}

}  // namespace
}  // namespace fruitdrop::bench

int main(int argc, char** argv) try {
    fruitdrop::bench::measure(
        fruitdrop::bench::read_settings(std::span(argv, static_cast<std::size_t>(argc)).subspan(1)));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
