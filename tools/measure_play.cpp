// Prints how the model players fare: their stars on each preset.
// Usage: measure_play stars DEALS
#include <algorithm>
#include <iostream>
#include <map>
#include <span>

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

int measure(std::span<char*> words) {
    const std::string what = words.size() == 2 ? words[0] : "";
    const int count = words.size() == 2 ? to_number<int>(words[1]).value_or(0) : 0;
    if (what == "stars" && count > 0) {
        for (const Preset& preset : fruit_presets()) print_stars(preset, count);
    } else {
        std::cerr << "usage: measure_play stars DEALS\n";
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
