// Prints how often two model players win one, two and three stars, by level and by chapter.
// Usage: measure_levels [GAMES]    The games of each player on each level; 400 unless given.
#include <fmt/format.h>

#include "base/strings.hpp"
#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/generator/level_players.hpp"
#include "games/fruitdrop/journey/levels.hpp"

namespace fruitdrop {
namespace {

struct Rating {
    StarRates random{};
    StarRates seeker{};
};

Rating measure(const Level& level, int games) {
    const FruitGame game = read_game(level.board);
    Random random(static_cast<std::uint64_t>(level.id));
    return {star_rates(LevelPlayer::Random, {game, level.goals}, games, random),
            star_rates(LevelPlayer::Seeker, {game, level.goals}, games, random)};
}

Rating mean_of(std::span<const Rating> ratings) {
    Rating mean;
    for (const Rating& rating : ratings) {
        for (std::size_t star = 0; star < kMostStars; ++star) {
            mean.random.at(star) += rating.random.at(star) / static_cast<double>(ratings.size());
            mean.seeker.at(star) += rating.seeker.at(star) / static_cast<double>(ratings.size());
        }
    }
    return mean;
}

std::string cell_of(const StarRates& rates) {
    return fmt::format("{:.0f}", fmt::join(rates, " / "));
}

void measure_all(int games) {
    constexpr double kMostByLuck = 5;
    std::string summary =
        "\n| Chapter | `random` | `seeker` | `seeker`'s three stars, by thirds | Too hard for luck |\n| --- "
        "| --- | --- | --- | --- |\n";
    for (const Chapter& chapter : fruit_chapters()) {
        fmt::print("\n| {} | `random` | `seeker` |\n| --- | --- | --- |\n", chapter.name);
        std::vector<Rating> ratings;
        for (const int id : chapter.level_ids) {
            const Rating& rating = ratings.emplace_back(measure(fruit_level(id), games));
            fmt::print("| {} {} | {} | {} |\n", id, fruit_level(id).name, cell_of(rating.random),
                       cell_of(rating.seeker));
        }
        StarRates thirds{};
        for (std::size_t third = 0; third < thirds.size(); ++third) {
            const std::size_t first = ratings.size() * third / 3;
            thirds.at(third) =
                mean_of(std::span(ratings).subspan(first, ratings.size() * (third + 1) / 3 - first))
                    .seeker.back();
        }
        const auto hard = std::ranges::count_if(
            ratings, [&](const Rating& rating) { return rating.random.back() <= kMostByLuck; });
        summary +=
            fmt::format("| {} | {} | {} | {} | {} of {} |\n", chapter.name, cell_of(mean_of(ratings).random),
                        cell_of(mean_of(ratings).seeker), cell_of(thirds), hard, ratings.size());
    }
    fmt::print("{}", summary);
}

}  // namespace
}  // namespace fruitdrop

int main(int count, char** words) {
    const int games = count > 1 ? fruitdrop::to_number<int>(words[1]).value_or(0) : 400;
    if (games < 1) {
        std::fputs("usage: measure_levels [GAMES]\n", stderr);
        return 2;
    }
    fruitdrop::measure_all(games);
}
