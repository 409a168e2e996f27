// Prints how long the model players last at Conveyor's arcade rules, from each first wave.
#include <fmt/format.h>

#include "tools/conveyor_player.hpp"

int main() {
    using namespace fruitdrop::conveyor;
    constexpr std::size_t kGames = 1000;
    for (const Skill& skill : {kNewcomer, kPractised}) {
        for (const std::string& start : Rules::options().front().values) {
            std::vector<int> seconds;
            std::vector<int> waves;
            std::size_t lost_by_misses = 0;
            for (std::uint64_t seed = 0; seed < kGames; ++seed) {
                const Position first = Rules::deal({start, kArcade}, seed);
                ModelPlayer player(skill, first);
                player.play_to_the_end();
                seconds.push_back(player.seconds());
                waves.push_back(player.position().wave - first.wave);
                lost_by_misses += player.position().misses == kMostMisses ? 1U : 0U;
            }
            std::ranges::sort(seconds);
            std::ranges::sort(waves);
            fmt::print("{}, {}: median {} s (middle half {} to {}), {} waves won, {}% lost by misses\n",
                       skill.name, start, seconds[kGames / 2], seconds[kGames / 4], seconds[3 * kGames / 4],
                       waves[kGames / 2], 100 * lost_by_misses / kGames);
        }
    }
}
