#include "games/fruitdrop/review/account.hpp"

#include <algorithm>
#include <set>

#include "games/fruitdrop/formats/game_source.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/review/lost_goal.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/rules/tracked_play.hpp"
#include "games/fruitdrop/search/goal_state.hpp"
#include "support/catch.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {
namespace {

FruitGame after_line(FruitGame game, std::size_t moves, std::span<const Cell> line) {
    game.seek(moves);
    for (const Cell move : line) REQUIRE(game.play(move));
    return game;
}

FruitGame after_random_moves(FruitGame game, Random& random) {
    while (!game.is_over()) {
        const std::vector<Group> moves = moves_of(game.position());
        game.play(moves.begin()[random.between(0, static_cast<int>(moves.size()) - 1)].front());
    }
    return game;
}

/// Returns where the fruit of the game's largest group of `kind` began.
std::set<Cell> largest_of_kind(const FruitGame& game, Kind kind) {
    TrackedPlay tracked(game.rule_set(), game.start());
    std::set<Cell> largest;
    for (std::size_t move = 0; move < game.move_count(); ++move) {
        const Group taken = tracked.play(game.moves()[move]);
        if (game.removal(move).kind == kind && taken.size() > largest.size())
            largest = {taken.begin(), taken.end()};
    }
    return largest;
}

int points_from(const FruitGame& game, Kind kind) {
    int points = 0;
    for (std::size_t move = 0; move < game.move_count(); ++move)
        points += game.removal(move).kind == kind ? game.rules().points(game.removal(move).size) : 0;
    return points;
}

void check_strays(const GapPart& part, const FruitGame& game, const FruitGame& best) {
    const std::set<Cell> joined = largest_of_kind(game, part.big.kind);
    const std::set<Cell> big = largest_of_kind(best, part.big.kind);
    CHECK(std::pair(std::ssize(joined), std::ssize(big)) ==
          std::pair<std::ptrdiff_t, std::ptrdiff_t>(part.own.size, part.big.size));
    TrackedPlay tracked(game.rule_set(), game.start());
    for (std::size_t move = 0; move < part.moves; ++move) tracked.play(game.moves()[move]);
    std::set<Cell> strays;
    for (const Cell origin : big) {
        if (!joined.contains(origin)) strays.insert(tracked.place_of(origin).value());
    }
    CHECK(part.points == points_from(best, part.big.kind) - points_from(game, part.big.kind));
    CHECK(strays == std::set(part.fruit.begin(), part.fruit.end()));
}

void check_part(const GapPart& part, const FruitGame& game, const FruitGame& best) {
    if (part.cause == GapPart::Cause::Strays) check_strays(part, game, best);
    if (part.cause == GapPart::Cause::OtherKind) {
        CHECK(std::set(part.fruit.begin(), part.fruit.end()) == largest_of_kind(best, part.big.kind));
        CHECK(part.own.size == game.largest_group().size);
    }
    if (part.cause == GapPart::Cause::Leftovers) {
        CHECK(std::ssize(part.fruit) == game.outcome().left);
        // Under rules where size does not pay, the leftovers are all that a game can lose.
        const int from_groups =
            pays_for_size(game.rules()) ? best.outcome().points - game.outcome().points : 0;
        CHECK(part.points == best.count() - game.count() - from_groups);
    }
}

}  // namespace

TEST_CASE("An account names the fruit that missed the big group, and what that cost") {
    FruitGame game = game_of("3333\n2222\n3333");
    play_moves(game, "a3 a2 a1");
    const Account account =
        account_for(game, evaluate_line(game.rule_set(), game.start(), {cell("a2"), cell("a1")}));
    REQUIRE(account.parts.size() == 1);
    CHECK(account.parts[0].points == 32);
    CHECK(std::set(account.parts[0].fruit.begin(), account.parts[0].fruit.end()) ==
          std::set{cell("a1"), cell("b1"), cell("c1"), cell("d1")});
}

TEST_CASE("Under every rule set, an account adds up and is true of both games when they are replayed") {
    Random random(7);
    std::set<GapPart::Cause> causes;
    for (std::size_t round = 0; round < 8 * all_rules().size(); ++round) {
        const FruitGame game =
            after_random_moves(FruitGame(DealOptions{all_rules()[round % all_rules().size()],
                                                     all_styles()[round % 2],
                                                     {7, 6},
                                                     3,
                                                     Method::Random,
                                                     random.next()}),
                               random);
        CAPTURE(game.text());
        const Evaluation better = evaluate(game.rule_set(), game.start(), 2000, {});
        const FruitGame best = after_line(game, 0, better.line);
        const Account account = account_for(game, better);
        int total = 0;
        for (const GapPart& part : account.parts) {
            total += part.points;
            causes.insert(part.cause);
            check_part(part, game, best);
        }
        CHECK(total == best.count() - game.count());
        CHECK(std::ranges::is_sorted(account.parts, std::greater(), &GapPart::points));
    }
    CHECK(causes.size() == 4);
}

TEST_CASE("A game a tenth below the best has up to three lessons, costliest first, each with a better move",
          "[sweep]") {
    Random random(GENERATE(1U, 2U, 3U));
    const FruitGame game =
        after_random_moves(FruitGame(DealOptions{.size = {8, 8}, .kinds = 4, .seed = random.next()}), random);
    const Review review =
        review_game(game, {.nodes = 30'000, .par = Par{evaluate(game.rule_set(), game.start(), 5000, {})}});
    REQUIRE(10 * game.count() <= 9 * review.positions.front().value);
    REQUIRE((!review.lessons.empty() && review.lessons.size() <= 3));
    const auto loss = [&](std::size_t move) { return review.loss_at(move); };
    CHECK(std::ranges::is_sorted(review.lessons, std::greater(), loss));
    for (std::size_t move = 0; move < game.move_count(); ++move) CHECK(loss(move) <= loss(review.lessons[0]));
    for (const std::size_t move : review.lessons) {
        const FruitGame better = after_line(game, move, review.positions[move].line);
        CHECK(better.count() == review.positions[move + 1].value + loss(move));
        CHECK(better.position_after(move + 1) != game.position_after(move + 1));
    }
}

TEST_CASE("A lost level has a lesson, whose line meets the lost goal when it says") {
    Random random(5);
    int lost_games = 0;
    for (const Chapter& chapter : fruit_chapters()) {
        const Level& level = fruit_level(chapter.level_ids.at(2));
        const FruitGame game = after_random_moves(read_game(level.board), random);
        if (game.style().refills || GoalState(game, level.goals).goals_met() == std::ssize(level.goals))
            continue;
        ++lost_games;
        const Review review = review_goals(game, level.goals, {.nodes = 20'000, .solution = level.solution});
        REQUIRE_FALSE(review.lessons.empty());
        const std::size_t move = review.lessons.front();
        const LostGoal lost = goal_lost_by(game, level.goals, review, move).value();
        CHECK(after_line(game, move, review.positions[move].line).progress_to(lost.goal).is_met());
        CHECK_FALSE(game.progress_to(lost.goal).is_met());
        if (lost.goal.piece() != Piece::None)
            CHECK(std::ssize(lost.undone) == game.progress_to(lost.goal).to_go);
    }
    CHECK(lost_games > 4);
}

}  // namespace fruitdrop::test
