// Prints how the model players fare: their stars on each preset, or their stages in Marathon.
// Usage: measure_play stars DEALS | measure_play marathon RUNS
#include <algorithm>
#include <iostream>
#include <map>
#include <span>

#include "games/fruitdrop/marathon/marathon.hpp"
#include "games/fruitdrop/rules/options.hpp"
#include "games/fruitdrop/search/par.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop {
namespace {

void print_stars(const Preset& preset, int deals) {
    constexpr int kGamesADeal = 10;
    std::map<ModelPlayer, std::array<int, kMostStars>> reached;
    for (int seed = 1; seed <= deals; ++seed) {
        const FruitGame game(deal_options_of(preset.variant, static_cast<std::uint64_t>(seed)));
        const store::StarMarks marks = find_par(game).value().star_marks;
        Random random(static_cast<std::uint64_t>(seed));
        for (const ModelPlayer player : kModelPlayers) {
            for (int round = 0; round < kGamesADeal; ++round) {
                const int score = played_by(player, game, random).count();
                for (std::size_t star = 0; star < marks.size(); ++star)
                    reached[player].at(star) += score >= marks.at(star) ? 1 : 0;
            }
        }
    }
    for (const auto& [player, games] : reached) {
        std::cout << fmt::format("{:7} {:8}", preset.id, name_of(player));
        for (const int count : games)
            std::cout << fmt::format(" {:5.1f}%", 100.0 * count / (deals * kGamesADeal));
        std::cout << std::endl;
    }
}

void print_stages(ModelPlayer player, int runs) {
    std::vector<int> stages;
    for (int seed = 1; seed <= runs; ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        stages.push_back(marathon_by(player, static_cast<std::uint64_t>(seed), random).stage);
    }
    std::ranges::sort(stages);
    const auto passed_two = std::ranges::count_if(stages, [](int stage) { return stage > 2; });
    std::cout << fmt::format(
        "{:8} passes two stages {:5.1f}%; last stage: tenth {}, middle {}, ninth tenth {}\n", name_of(player),
        100.0 * static_cast<double>(passed_two) / runs, stages.at(stages.size() / 10),
        stages.at(stages.size() / 2), stages.at(stages.size() * 9 / 10));
}

int measure(std::span<char*> words) {
    const std::string what = words.size() == 2 ? words[0] : "";
    const int count = words.size() == 2 ? to_number<int>(words[1]).value_or(0) : 0;
    if (what == "stars" && count > 0) {
        for (const Preset& preset : fruit_presets()) print_stars(preset, count);
    } else if (what == "marathon" && count > 0) {
        for (const ModelPlayer player : kModelPlayers) print_stages(player, count);
    } else {
        std::cerr << "usage: measure_play stars DEALS | measure_play marathon RUNS\n";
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
