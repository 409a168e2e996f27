// Prints what each rule of thumb on the Strategy page is worth, on default deals. Usage: measure_strategy
// GAMES
#include <bitset>
#include <cmath>
#include <iostream>
#include <span>

#include "tools/model_players.hpp"

namespace fruitdrop {
namespace {

enum Rule : std::size_t {
    kKeepOneKind,
    kDigBetween,
    kMakeClustersMeet,
    kLeaveNoneAlone,
    kFinishTheRarest,
    kRuleCount
};
constexpr std::array kRuleNames{"keep one kind", "dig between them", "make clusters meet",
                                "leave no fruit alone", "finish off the rarest"};

using Followed = std::bitset<kRuleCount>;

/// Returns the share of the group that has the kept kind both above it and below it.
double share_between(const Board& board, const Group& group, Kind kept) {
    const auto is_between = [&](Cell cell) {
        std::array<bool, 2> sides{};
        for (int y = 0; y < board.height(); ++y)
            sides.at(y > cell.y ? 1 : 0) |= board.at({cell.x, y}) == kept;
        return sides[0] && sides[1];
    };
    return static_cast<double>(std::ranges::count_if(group, is_between)) / static_cast<double>(group.size());
}

double liking(Followed rules, const FruitGame& game, const Group& group, Kind kept) {
    const Kind kind = game.board().at(group.front());
    double total = kind == kept ? -1000 : 0;
    if (rules[kDigBetween] && kept != kEmpty) total += 3 * share_between(game.board(), group, kept);
    if (rules[kFinishTheRarest]) total -= game.board().counts().at(kind);
    if (!rules[kMakeClustersMeet] && !rules[kLeaveNoneAlone]) return total;

    const Board after = game.rule_set().after(game.position(), group.front()).value().board;
    for (const Group& cluster : clusters_of(Position{after})) {
        if (rules[kLeaveNoneAlone] && cluster.size() == 1) total -= 1;
        if (rules[kMakeClustersMeet]) total += 0.1 * static_cast<double>(cluster.size() * cluster.size());
    }
    return total;
}

int score_following(Followed rules, std::uint64_t seed) {
    FruitGame game(DealOptions{.seed = seed});
    Random random(seed);
    const Kind kept = rules[kKeepOneKind] ? commonest_kind(game.board()) : kEmpty;
    while (!game.is_over()) {
        std::pair<double, Cell> best{-1e9, {}};
        for (const Group& group : groups_of(game.board()))
            best = std::max(
                best, {liking(rules, game, group, kept) + random.between(0, 1000) / 500.0, group.front()});
        game.play(best.second);
    }
    return game.count();
}

std::vector<int> scores_following(Followed rules, int games) {
    std::vector<int> scores;
    for (int seed = 1; seed <= games; ++seed)
        scores.push_back(score_following(rules, static_cast<std::uint64_t>(seed)));
    return scores;
}

/// Returns the mean of the differences, deal by deal, and its standard error.
std::string gain_text(const std::vector<int>& with, const std::vector<int>& without) {
    const auto count = static_cast<double>(with.size());
    double sum = 0;
    double squares = 0;
    for (std::size_t game = 0; game < with.size(); ++game) {
        sum += with[game] - without[game];
        squares += std::pow(with[game] - without[game], 2);
    }
    return fmt::format("{:+4.0f} ± {:.0f}", sum / count,
                       std::sqrt((squares - sum * sum / count) / (count - 1) / count));
}

int measure(std::span<char*> words) {
    const int games = words.size() == 1 ? to_number<int>(words[0]).value_or(0) : 0;
    if (games < 2) {
        std::cerr << "usage: measure_strategy GAMES\n";
        return 2;
    }
    const std::vector<int> zeros(static_cast<std::size_t>(games));
    const std::vector<int> none = scores_following({}, games);
    const std::vector<int> all = scores_following(Followed().set(), games);
    std::cout << fmt::format("no rule: {}; all: {}\n", gain_text(none, zeros), gain_text(all, zeros));
    for (std::size_t rule = 0; rule < kRuleCount; ++rule) {
        // Digging between and finishing the rarest are measured on a player who already keeps a kind.
        const Followed base = Followed().set(kKeepOneKind, rule == kDigBetween || rule == kFinishTheRarest);
        std::cout << fmt::format("{:22} {}\n", kRuleNames.at(rule),
                                 gain_text(scores_following(Followed(base).set(rule), games),
                                           base.any() ? scores_following(base, games) : none));
    }
    return 0;
}

}  // namespace

}  // namespace fruitdrop

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    return fruitdrop::measure(std::span(words, static_cast<std::size_t>(count)).subspan(1));
}
