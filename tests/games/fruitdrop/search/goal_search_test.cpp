#include "games/fruitdrop/search/goal_search.hpp"

#include "games/fruitdrop/rules/groups.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

int goals_met_in(const FruitGame& game, std::span<const Goal> goals) {
    return static_cast<int>(
        std::ranges::count_if(goals, [&](const Goal& goal) { return game.progress_to(goal).is_met(); }));
}

int most_goals_of_any_game(FruitGame& game, std::span<const Goal> goals) {
    if (game.is_over()) return goals_met_in(game, goals);
    int most = 0;
    for (const Group& group : groups_of(game.board())) {
        game.play(group.front());
        most = std::max(most, most_goals_of_any_game(game, goals));
        game.seek(game.move_count() - 1);
    }
    return most;
}

Goal random_goal(Random& random) {
    Goal goal{static_cast<Goal::Type>(random.between(0, 4))};
    if (goal.type == Goal::Type::Score) goal.amount = random.between(1, 40);
    if (goal.type == Goal::Type::BigGroup) goal.amount = random.between(3, 6);
    if (goal.names_a_kind()) goal.amount = random.between(1, 3);
    if (random.between(0, 1) == 0) goal.moves = random.between(1, 5);
    return goal;
}

int goals_met_after(FruitGame game, const Evaluation& found, std::span<const Goal> goals) {
    for (const Cell move : found.line) REQUIRE(game.play(move));
    return goals_met_in(game, goals);
}

}  // namespace

TEST_CASE("The search for goals agrees with trying every game") {
    Random random(31);
    for (std::size_t round = 0; round < 70; ++round) {
        FruitGame game(DealOptions{all_rules()[round % all_rules().size()],
                                   all_styles()[round % 2],
                                   {4, 3},
                                   3,
                                   Method::Balanced,
                                   random.next()});
        if (round % 3 == 0) game.play(random_move(game.board(), random));
        const std::vector goals{random_goal(random), random_goal(random), random_goal(random)};
        CAPTURE(game.text(), write_goal(goals[0]), write_goal(goals[1]), write_goal(goals[2]));
        const int most = most_goals_of_any_game(game, goals);
        for (const int wanted : {most, most + 1}) {
            const Evaluation found =
                search_goals({game, goals}, wanted, {.nodes = 100'000, .bytes = 1U << 20U});
            CHECK(found.is_exact);
            CHECK((found.value >= wanted) == (most >= wanted));
            CHECK(goals_met_after(game, found, goals) == found.value);
        }
    }
}

TEST_CASE("On a full board the search meets a goal, and claims no proof when it is cut short") {
    const FruitGame game(DealOptions{.rules = all_rules().front(), .seed = 7});
    std::vector goals{read_goal("group 10 in 8")};
    CHECK(goals_met_after(game, search_goals({game, goals}, 1, {.nodes = 20'000}), goals) == 1);

    goals = {read_goal("harvest 1 in 12")};
    CHECK_FALSE(search_goals({game, goals}, 1, {.nodes = 100}).is_exact);
    CHECK_FALSE(search_goals({game, goals}, 1, {.nodes = 5'000, .bytes = 1}).is_exact);
    std::stop_source source;
    source.request_stop();
    CHECK(search_goals({game, goals}, 1, {.time = std::chrono::hours(1), .stop = source.get_token()}).nodes ==
          0);
}

}  // namespace fruitdrop::test
