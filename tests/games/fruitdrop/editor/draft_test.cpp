#include <climits>
#include <map>

#include "games/fruitdrop/editor/draft_advisor.hpp"
#include "games/fruitdrop/editor/goal_suggestions.hpp"
#include "support/catch.hpp"
#include "support/pieces.hpp"

namespace fruitdrop::test {
namespace {

/// Paints a few things anywhere, most of them pieces, with no regard for what holds them up.
LevelParts scribbled_on(LevelParts draft, Random& random) {
    if (random.between(0, 3) == 0) draft = resized(draft, {random.between(2, 5), random.between(2, 5)});
    for (int count = random.between(1, 6); count > 0; --count) {
        const auto piece = static_cast<Piece>(random.between(0, kPieceRules.size()));
        const Cell cell{random.between(0, draft.board.board.width() - 1),
                        random.between(0, draft.board.board.height() - 1)};
        draft.board.put(
            {cell, rule_of(piece).symbol == 0 ? static_cast<Kind>(random.between(1, 3)) : kEmpty, piece});
    }
    return random.between(0, 9) == 0 ? filled(draft, random.next()) : draft;
}

/// Tries every game, and returns the fewest moves that meet all the goals.
std::optional<int> fewest_by_trying_all(const GoalState& state) {
    if (state.goals_met() == std::ssize(state.goals())) return 0;
    std::optional<int> fewest;
    for (const Group& move : moves_of(state.position())) {
        GoalState next = state;
        next.play(move.front());
        if (const std::optional<int> rest = fewest_by_trying_all(next);
            rest && *rest + 1 < fewest.value_or(INT_MAX))
            fewest = *rest + 1;
    }
    return fewest;
}

}  // namespace

TEST_CASE(
    "Any draft is stored whole with its edits, and makes a level that comes back from a file and a code") {
    Random random(7);
    for (int round = 0; round < 150; ++round) {
        Draft draft = deal_game_of<DraftRules>({}, 1);
        for (int edit = 0; edit < 4; ++edit) {
            LevelParts next = scribbled_on(draft.position(), random);
            next.goals = {{Goal::Type::Score, edit + 1}, {Goal::Type::Harvest, 3}};
            REQUIRE(draft.play(edit_between(draft.position(), next)));
            REQUIRE(draft.position() == next);
        }
        const FruitGame level = level_of_draft(draft.position());
        draft.seek(2);
        REQUIRE(read_game_of<DraftRules>(draft.text()) == draft);
        if (level.is_over()) continue;
        CAPTURE(level.text());
        REQUIRE(read_game(level.text()) == level);
        REQUIRE(read_game(write_level_code(level)) == level);
    }
}

TEST_CASE("Filling keeps what was painted, and filling again changes only the fruit") {
    const FruitGame painted = read_game("ice: c1\n.&.\n.7.\n_%7");
    const LevelParts full = filled(draft_from(painted, {}), 1);
    CHECK_FALSE(has_empty_cell(full));
    CHECK(full.board.board.at(cell("b2")) == 7);
    const LevelParts again = filled(full, 2);
    CHECK(again.board.board != full.board.board);
    for (const PieceRule& rule : kPieceRules)
        CHECK(again.board.cells_with(rule.piece) == painted.start().cells_with(rule.piece));
}

TEST_CASE("A verdict and its fewest moves agree with trying every game") {
    Random random(8);
    std::map<bool, int> winnable;
    for (int round = 0; round < 60; ++round) {
        LevelParts draft = draft_from(random_piece_game(random, {4, 3}), {});
        draft.goals = {{Goal::Type::Harvest, 1},
                       {static_cast<Goal::Type>(random.between(5, 7))},
                       {Goal::Type::BigGroup, 3}};
        const FruitGame level = level_of_draft(draft);
        CAPTURE(level.text());
        const LevelVerdict verdict =
            with_fewest_moves(judge_level(level, kQuickLook, {}), level, kQuickLook, {});
        const std::optional<int> fewest = fewest_by_trying_all({level, level.goals()});
        ++winnable[fewest.has_value()];
        REQUIRE(warning_about(verdict).empty() == fewest.has_value());
        REQUIRE(verdict.is_shortest == fewest.has_value());
        REQUIRE(std::ssize(verdict.solution) == fewest.value_or(0));
    }
    CHECK(std::min(winnable[true], winnable[false]) > 10);
}

TEST_CASE("A search that runs out of time says that it does not know") {
    FruitGame level(DealOptions{.size = {8, 8}, .seed = 1});
    level.set_level_info({.goals = {{Goal::Type::Clear, 0, 14}}});
    CHECK(judge_level(level, 50, {}).answer == LevelVerdict::Answer::NotKnown);
}

TEST_CASE("A board that is far too large to clear gets goals too") {
    CHECK(suggest_goals(FruitGame(DealOptions{.size = {20, 20}}), {}).goals.size() == kMostStars);
}

TEST_CASE("The suggested goals are three that differ, and their solution meets them all") {
    Random random(9);
    for (int round = 0; round < 12; ++round) {
        FruitGame board = random_piece_game(random, {5, 4});
        CAPTURE(board.text());
        const LevelInfo level = suggest_goals(board, {});
        REQUIRE(level.goals.size() == kMostStars);
        REQUIRE(GoalState(board, level.goals).goals_met() == 0);
        for (const Goal& goal : level.goals) REQUIRE(std::ranges::count(level.goals, goal) == 1);
        for (const Cell move : level.solution) REQUIRE(board.play(move));
        REQUIRE(GoalState(board, level.goals).goals_met() == kMostStars);
    }
}

}  // namespace fruitdrop::test
