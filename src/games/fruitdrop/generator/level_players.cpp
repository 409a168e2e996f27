#include "games/fruitdrop/generator/level_players.hpp"

#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/search/goal_beam.hpp"

namespace fruitdrop {
namespace {

int random_stars(GoalState state, Random& random) {
    while (state.most_goals() > state.goals_met()) {
        const std::vector<Group> moves = moves_of(state.position());
        state.play(moves.begin()[random.between(0, static_cast<int>(moves.size()) - 1)].front());
    }
    return state.goals_met();
}

/// The seeker's games mostly go the same few ways, so each position that it has looked at is kept.
struct SeenPosition {
    GoalState state;
    std::int64_t promise = 0;
    std::vector<SeenPosition> next{};

    SeenPosition& choose(Random& random) {
        // A hedgehog's row, a crate and a cluster of a wanted kind are each worth 500 to promise_for_goals().
        constexpr int kRoughness = 900;
        if (next.empty()) look_ahead();
        SeenPosition* chosen = &next.front();
        std::optional<std::int64_t> most;
        for (SeenPosition& each : next) {
            const std::int64_t liking = each.promise + random.between(0, kRoughness);
            if (liking <= most) continue;
            most = liking;
            chosen = &each;
        }
        return *chosen;
    }

    void look_ahead() {
        for (const Group& move : moves_of(state.position())) {
            SeenPosition& after = next.emplace_back(SeenPosition{state});
            after.state.play(move.front());
            after.promise = promise_for_goals(after.state);
        }
    }
};

/// Plays on for as long as more goals can be met, and `wanted` of them in all.
int seeker_stars(SeenPosition& start, int wanted, Random& random) {
    SeenPosition* now = &start;
    while (now->state.most_goals() >= std::max(wanted, now->state.goals_met() + 1))
        now = &now->choose(random);
    return now->state.goals_met();
}

}  // namespace

StarRates star_rates(LevelPlayer player, const GoalState& start, int games, Random& random) {
    SeenPosition seen{start};
    StarRates rates{};
    for (int played = 0; played < games; ++played) {
        const int stars =
            player == LevelPlayer::Random ? random_stars(start, random) : seeker_stars(seen, 0, random);
        for (double& rate : std::span(rates).first(static_cast<std::size_t>(stars))) rate += 100.0 / games;
    }
    return rates;
}

int seeker_wins(const GoalState& start, int games, Random& random) {
    const auto all = static_cast<int>(start.goals().size());
    SeenPosition seen{start};
    int wins = 0;
    for (int played = 0; played < games; ++played) wins += seeker_stars(seen, all, random) == all ? 1 : 0;
    return wins;
}

}  // namespace fruitdrop
