#include "games/fruitdrop/search/solving.hpp"

#include "games/fruitdrop/search/goal_search.hpp"
#include "support/catch.hpp"
#include "support/pieces.hpp"

namespace fruitdrop::test {
namespace {

struct BestOfAllGames {
    int score = std::numeric_limits<int>::min();
    bool clears = false;
    int goals_met = 0;
};

/// Tries every cell in every position, and so shares neither the search's list of moves nor its pruning.
void try_every_game(FruitGame& game, std::span<const Goal> goals, BestOfAllGames& best) {
    if (game.is_over()) {
        best.score = std::max(best.score, game.count());
        best.clears |= game.outcome().cleared;
        best.goals_met = std::max(
            best.goals_met, static_cast<int>(goals_in_state(game, goals, GoalProgress::State::Met).size()));
    }
    std::vector<FruitPosition> tried;
    for (int index = 0; index < game.board().width() * game.board().height(); ++index) {
        if (!game.play({index / game.board().height(), index % game.board().height()})) continue;
        if (std::ranges::count(tried, game.position()) == 0) {
            tried.push_back(game.position());
            try_every_game(game, goals, best);
        }
        game.seek(game.move_count() - 1);
    }
}

}  // namespace

TEST_CASE("With pieces, the searches agree with trying every game") {
    const std::array texts{"clear",      "clear in 3", "rescue",    "rescue in 2",  "smash",
                           "smash in 2", "thaw",       "thaw in 2", "harvest 1",    "harvest 2 in 2",
                           "drop 3",     "group 5",    "score 30",  "score 12 in 2"};
    Random random(41);
    for (int round = 0; round < 120; ++round) {
        FruitGame game = random_piece_game(random, {4, 3});
        std::vector<Goal> goals(3);
        for (Goal& goal : goals) goal = read_goal(texts.begin()[random.between(0, texts.size() - 1)]);
        CAPTURE(game.text(), write_goals(goals));
        BestOfAllGames best;
        try_every_game(game, goals, best);

        const solver::Options budget{.nodes = 10'000'000, .bytes = 1U << 22U};
        const solver::Solution scored = solve(game.rule_set(), game.position(), budget);
        CHECK((scored.proven && scored.outcome.score == best.score));
        CHECK(evaluate_line(game.rule_set(), game.position(), scored.moves).value == best.score);
        solver::Options clearing = budget;
        clearing.goal = solver::Goal::Clear;
        const solver::Solution cleared = solve_exactly(game.rule_set(), game.position(), clearing).value();
        CHECK(cleared.outcome.cleared == best.clears);
        for (const int wanted : {best.goals_met, best.goals_met + 1}) {
            const Evaluation found = search_goals({game, goals}, wanted, budget);
            CHECK(found.is_exact);
            CHECK((found.value >= wanted) == (best.goals_met >= wanted));
        }
    }
}

TEST_CASE("With pieces, a search that is cut short finishes the game and claims no proof") {
    Random random(3);
    FruitGame game = random_piece_game(random, {9, 9});
    const solver::Solution solution = solve(game.rule_set(), game.position(), {.nodes = 100});
    CHECK_FALSE(solution.proven);
    CHECK_FALSE(solve_exactly(game.rule_set(), game.position(), {.nodes = 100}));
    for (const Cell move : solution.moves) REQUIRE(game.play(move));
    CHECK(game.outcome() == solution.outcome);
    CHECK(game.is_over());
}

}  // namespace fruitdrop::test
