#include <algorithm>
#include <semaphore>

#include "games/fruitdrop/review/practice.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/search/adapted_line.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/playing.hpp"
#include "support/temp_folder.hpp"

namespace fruitdrop::test {
namespace {

int best_by_trying_all(const FruitRules& rules, const Position& position) {
    std::optional<int> best;
    for (const Group& group : groups_of(position.board))
        best =
            std::max(best, std::optional(best_by_trying_all(rules, *rules.after(position, group.front()))));
    return best.value_or(rules.count(position));
}

FruitGame played(std::string_view grid, std::string_view moves) {
    FruitGame game = game_of(grid);
    play_moves(game, moves);
    return game;
}

/// Small figures, so that the tests are quick when the solver is not optimised.
ReviewOptions quick_review(const FruitGame& game) {
    const solver::Solution par = solver::solve(game.start(), game.rules(), game.style(), {.nodes = 2000});
    return {.nodes = 30'000, .par = Par{evaluate_line(game.rule_set(), game.start(), par.moves)}};
}

void finish(Analysis& analysis) {
    analysis.wait_until_idle();
    analysis.poll_results();
}

}  // namespace

TEST_CASE("On a small board, each figure of a review is the best there is") {
    Random random(41);
    for (std::size_t round = 0; round < 8; ++round) {
        const FruitGame game = played_out(
            FruitGame(DealOptions{
                all_rules()[round % 4], all_styles()[round % 2], {4, 4}, 3, Method::Random, random.next()}),
            random);
        const Review review = review_game(game, {.nodes = 1});
        for (std::size_t move = 0; move <= game.move_count(); ++move)
            REQUIRE(review.positions[move].value ==
                    best_by_trying_all({game.rules(), game.style()}, game.position_after(move)));
    }
}

TEST_CASE("Each figure of a review is reached by its line, and none rises") {
    Random random(42);
    FruitGame game = played_out(FruitGame(DealOptions{.size = {8, 8}, .kinds = 4, .seed = 3}), random);
    // A game that is not over is reviewed too.
    game.seek(game.move_count() - GENERATE(0U, 9U));
    const Review review = review_game(game, quick_review(game));
    REQUIRE(review.is_complete);
    for (std::size_t move = 0; move <= game.move_count(); ++move) {
        FruitGame line = game;
        line.seek(move);
        for (const Cell cell : review.positions[move].line) REQUIRE(line.play(cell));
        REQUIRE((line.is_over() && line.count() == review.positions[move].value));
        if (move > 0) REQUIRE(review.loss_at(move - 1) >= 0);
    }
}

TEST_CASE("The best game has no move to blame") {
    FruitGame game(DealOptions{.size = {5, 5}, .kinds = 3, .seed = 6});
    const Par par = find_par(game).value();
    for (const Cell move : par.best.line) game.play(move);
    CHECK(review_game(game).blamed_moves().empty());
}

TEST_CASE("A loss is blamed only past the noise, which a proof does not have") {
    const Review review{.par = Par{{.value = 1000}}};
    const Position full = deal({});
    const auto verdict = [&](int after, std::int64_t nodes, bool is_exact = false) {
        return review.verdict_on(1000, {.value = after, .is_exact = is_exact, .nodes = nodes}, full);
    };
    CHECK(std::vector{verdict(971, 0, true), verdict(969, 0, true), verdict(919, 0, true)} ==
          std::vector{MoveVerdict::Fine, MoveVerdict::Slip, MoveVerdict::Mistake});
    CHECK(std::vector{verdict(900, 1'440'000), verdict(860, 1'440'000), verdict(800, 1'440'000)} ==
          std::vector{MoveVerdict::Fine, MoveVerdict::Slip, MoveVerdict::Mistake});
    CHECK(verdict(800, 1000) == MoveVerdict::Fine);
}

TEST_CASE("A line is carried past a change of order") {
    const FruitGame game = game_of("3312\n2212\n3344");
    const FruitRules rules{game.rules(), game.style()};
    const std::vector line{cell("a2"), cell("a1"), cell("c1"), cell("c1"), cell("d1")};
    FruitGame reordered = played("3312\n2212\n3344", "c2");
    for (const Cell move : adapt_line(rules, game.start(), line, cell("c2"))) REQUIRE(reordered.play(move));
    CHECK(reordered.board().fruit_count() == 0);
    CHECK(reordered.largest_group().size == 4);
}

TEST_CASE("A review of goals blames the move that lost one") {
    const FruitGame game = played("3333\n2222\n3333", "a3 a2 a1");
    const std::vector goals{read_goal("clear"), read_goal("group 8")};
    const Review review = review_goals(game, goals);
    CHECK(review.blamed_moves() == std::vector<std::size_t>{0});
    CHECK(std::pair(review.positions[0].value, review.positions[1].value) == std::pair(2, 1));
}

TEST_CASE("An analysis branches from any position, and leaves the game as it is") {
    const FruitGame game = played(kTwoEndings, "a1 b1");
    Analysis analysis(game, {}, {}, [] {});
    finish(analysis);
    REQUIRE(analysis.play(cell("b1")));
    finish(analysis);
    CHECK(analysis.evaluation()->value == 18);
    while (analysis.step_on()) continue;
    CHECK(analysis.shown().count() == 18);

    while (analysis.step_back()) continue;
    while (analysis.step_on()) continue;
    CHECK(analysis.shown() == game);
}

TEST_CASE("Practice takes one try at each lesson, accepts any good move, and then shows the answer") {
    const FruitGame game = played("33331111\n22224444\n33331111", "a3 e3 a2 e2 a1 e1");
    Analysis analysis(game, {}, {}, [] {});
    finish(analysis);
    Practice practice(analysis);
    REQUIRE(practice.count() == 2);
    practice.show_answer();
    CHECK_FALSE(practice.attempt(cell("e2")));
    practice.go_on();

    const auto [move, is_good] =
        GENERATE(table<std::string, bool>({{"b3", false}, {"e1", false}, {"a2", true}, {"e2", true}}));
    REQUIRE(practice.attempt(cell(move)));
    finish(analysis);
    REQUIRE(practice.judge());
    CHECK(practice.state() == (is_good ? Practice::State::Found : Practice::State::Missed));
    CHECK(analysis.shown().position() == game.start());
    practice.go_on();
    CHECK(std::pair(practice.state(), practice.found_count()) ==
          std::pair(Practice::State::Done, is_good ? 1 : 0));
}

TEST_CASE("The first look stays until the reader is ready for the full review") {
    const FruitGame game = played(kTwoEndings, "a1 b1");
    // Each answer wakes the reader, and the review's thread waits here until that one has been taken.
    std::binary_semaphore offered(0);
    std::counting_semaphore taken(0);
    Analysis analysis(game, {}, {}, [&] {
        offered.release();
        taken.acquire();
    });
    for (int answer = 0; answer < 2; ++answer) {
        offered.acquire();
        analysis.poll_results();
        taken.release();
        CHECK_FALSE(analysis.review().is_complete);
        CHECK(analysis.review().lessons == std::vector<std::size_t>{0});
    }
    CHECK(analysis.catch_up());
    CHECK(analysis.review().is_complete);
}

TEST_CASE("review prints each move, as text and as JSON") {
    const TempFolder folder;
    const std::string file = folder.write("game.txt", played(kTwoEndings, "a1 b1").text());
    CHECK(run({"review", file}).out ==
          "score: 13\npar: 18\nstars: 16 17 17\n\n"
          "      move before  after  verdict\n"
          "   1. a1       18     13  mistake; better is c1. Closes a column, so that a lone fruit meets 2 "
          "cherries.\n"
          "   2. b1       13     13  fine\n");
    CHECK(mentions(
        run({"review", file, "--json"}).out,
        R"("par":18,"stars":[16,17,17],"steps":[{"move":"a1","before":18,"after":13,"line":["c1","c1"],)"));
    CHECK(mentions(run({"review", file, "--json"}).out, R"("lessons":[0])"));
    CHECK(mentions(run({"review", file, "--style", "continuous"}).errors, "standard or shifter"));
    CHECK(run({"review", file, "--nodes", "0"}).status == 2);
}

}  // namespace fruitdrop::test
