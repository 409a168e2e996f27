#include "games/fruitdrop/coach/coach.hpp"

#include <thread>

#include "games/fruitdrop/journey/levels.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {
namespace {

void think_about(Coach& coach, const FruitGame& game) {
    coach.follow(game, {});
    coach.wait_until_idle();
}

/// What the window shows for a hint that is asked for at once.
Evaluation first_hint(Coach& coach, const FruitGame& game, const Goal& goal) {
    coach.follow(game, {.goals = {goal}});
    while (!coach.has_hint()) std::this_thread::yield();
    return coach.hint().value();
}

}  // namespace

TEST_CASE("Following the cached lines never lowers the score that they lead to") {
    Random random(19);
    for (int round = 0; round < 10; ++round) {
        FruitGame game(
            DealOptions{all_rules()[2], all_styles()[0], {6, 6}, 3, Method::Random, random.next()});
        LineCache cache;
        int promised = std::numeric_limits<int>::min();
        while (!game.outcome().over) {
            // Each new search may be better or worse than what is known.
            const GoalState state(game, {});
            cache.learn(state, played_out(game, random).moves().subspan(game.moves().size()));
            const Evaluation best = cache.look_up(Aim::Score, LineCache::Key(state)).best.value();
            REQUIRE(best.value >= std::exchange(promised, best.value));
            REQUIRE(game.play(best.line.front()));
        }
        CHECK(game.outcome().score == promised);
    }
}

TEST_CASE("Hints that are asked for at once win three stars in every chapter") {
    Coach coach([] {});
    for (const Chapter& chapter : fruit_chapters()) {
        const Level& level = fruit_level(chapter.level_ids.back());
        CAPTURE(level.id);
        FruitGame game = read_game(level.board);
        while (GoalState(game, level.goals).goals_met() < 3) {
            coach.follow(game, level);
            // The stored solution leaves nothing to wait for.
            REQUIRE(coach.outlook() == Outlook::Yes);
            REQUIRE(game.play(coach.hint().value().line.front()));
        }
    }
}

TEST_CASE("Hints reach a goal for which no solution is stored") {
    Coach coach([] {});
    for (const int id : {24, 25, 208, 604}) {
        CAPTURE(id);
        const Level& level = fruit_level(id);
        FruitGame game = read_game(level.board);
        while (game.progress_to(level.goals.back()).is_open())
            REQUIRE(game.play(first_hint(coach, game, level.goals.back()).line.front()));
        CHECK(game.progress_to(level.goals.back()).is_met());
    }
}

TEST_CASE("The first hint after a move of the player's own is the best there is") {
    Random random(23);
    Coach coach([] {});
    for (FruitGame game = read_game(fruit_level(51).board); !game.outcome().over;
         game.play(random_move(game.board(), random))) {
        const int promised = first_hint(coach, game, {Goal::Type::Score, 1000}).value;
        CHECK(promised ==
              solver::solve_exactly(game.position(), game.rules(), game.style(), {.nodes = 1'000'000})
                  .value()
                  .outcome.score);
    }
}

TEST_CASE("The coach knows when a board is lost, and where to rewind to") {
    FruitGame game = game_of("1213\n1223", "clickomania");
    Coach coach([] {});
    play_moves(game, "d1");
    think_about(coach, game);
    CHECK(coach.outlook() == Outlook::Yes);
    CHECK_FALSE(coach.rewind_point());

    play_moves(game, "a1");
    think_about(coach, game);
    CHECK(coach.outlook() == Outlook::No);
    CHECK(coach.rewind_point() == 1U);

    coach.rest();
    CHECK_FALSE(coach.par());
}

TEST_CASE("Hints serve every goal while they can, and then as many as are left") {
    const std::vector goals{read_goal("harvest 2"), read_goal("drop 3"), read_goal("group 6")};
    FruitGame game = game_of("3..\n111\n222\n111\n445");
    Coach coach([] {});
    const auto think = [&] {
        coach.follow(game, {.goals = goals});
        coach.wait_until_idle();
    };
    think();
    CHECK(coach.outlook() == Outlook::Yes);
    CHECK(coach.hint().value().value == 3);

    play_moves(game, "a3 a2");
    think();
    CHECK(coach.outlook() == Outlook::Yes);

    game.seek(0);
    play_moves(game, "a4");
    think();
    CHECK(coach.outlook() == Outlook::No);
    CHECK(coach.rewind_point() == 0U);
    for (; !game.is_over() && coach.hint().value().value == 2; think())
        REQUIRE(game.play(coach.hint()->line.front()));
    CHECK(GoalState(game, goals).goals_met() == 2);
}

TEST_CASE("In free play, Rewind goes back to where more stars were in reach") {
    FruitGame game = game_of("3333\n2222\n3333");
    Coach coach([] {});
    think_about(coach, game);
    CHECK(std::pair(coach.aim(), coach.stars_in_reach()) == std::pair(Aim::Score, 3));
    play_moves(game, "a3");
    think_about(coach, game);
    CHECK(coach.stars_in_reach() == 0);
    CHECK(coach.rewind_point() == 0U);
}

TEST_CASE("The first hint does not wait for par") {
    Coach coach([] {});
    // The coach takes up par only when it is polled.
    coach.follow(game_of(kTwoEndings), {});
    while (!coach.has_hint()) std::this_thread::yield();
    CHECK_FALSE(coach.par());
}

TEST_CASE("Star marks lie between random play and par, and a score on a mark earns its star") {
    constexpr store::StarMarks kMarks{440, 620, 860};
    CHECK(std::vector{stars_for(439, kMarks), stars_for(440, kMarks), stars_for(859, kMarks),
                      stars_for(860, kMarks)} == std::vector{0, 1, 2, 3});
    // Random play ends this board on 13 or on 18.
    const store::StarMarks marks = find_par(game_of(kTwoEndings))->star_marks;
    CHECK((marks.front() > 13 && std::ranges::is_sorted(marks) && marks.back() <= 18));
    CHECK(find_par(game_of(kTwoEndings))->best.value == 18);
    CHECK_FALSE(find_par(game_of(kTwoEndings, "fruitdrop", "continuous")));
}

}  // namespace fruitdrop::test
