#include <algorithm>

#include "games/fruitdrop/marathon/marathon.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "tools/model_players.hpp"

namespace fruitdrop::test {
namespace {

void play_out_stage(MarathonRun& run, Random& random) {
    while (!run.position().is_stage_over()) run.play({random_move(run.position().board.board, random)});
}

int middle_stage_of(ModelPlayer player) {
    std::vector<int> stages;
    for (std::uint64_t seed = 1; seed <= 7; ++seed) {
        Random random(seed);
        stages.push_back(marathon_by(player, seed, random).stage);
    }
    std::ranges::sort(stages);
    return stages[stages.size() / 2];
}

}  // namespace

// Stored runs are played again from these, so they may never change.
TEST_CASE("A run's boards, targets and bonuses are fixed") {
    CHECK(write_grid(deal(stage_deal(7, 1)).board).front() == "32133441");
    CHECK(write_grid(deal(stage_deal(7, 12)).board).front() == "12212135555441");
    CHECK(std::vector{stage_target(1), stage_target(4), stage_target(10), stage_target(12)} ==
          std::vector{120, 1950, 7300, 9750});
    CHECK(std::vector{clearing_bonus(0), clearing_bonus(9), clearing_bonus(10), clearing_bonus(40)} ==
          std::vector{400, 76, 0, 0});
}

TEST_CASE("A run carries its score from stage to stage, and ends when it is short of a target") {
    Random random(GENERATE(1U, 2U, 3U));
    MarathonRun run = deal_game_of<MarathonRules>({}, random.next());
    int score = 0;
    while (true) {
        REQUIRE_FALSE(run.play_word("next"));
        play_out_stage(run, random);
        const BoardInPlay stage = present_stage(run);
        REQUIRE(stage.start.board == deal(stage_deal(run.position().seed, run.position().stage)).board);
        score += stage.position.points + clearing_bonus(stage.board.fruit_count());
        REQUIRE(run.count() == score);
        REQUIRE(run.is_over() == (score < stage_target(run.position().stage)));
        if (!run.play_word("next")) break;
    }
    CHECK(run.is_over());
    CHECK(last_stage_of(run.count()) == run.position().stage);
    CHECK(read_game_of<MarathonRules>(run.text()) == run);
}

TEST_CASE("Better play goes further in a Marathon") {
    CHECK(middle_stage_of(ModelPlayer::Random) < middle_stage_of(ModelPlayer::Saver));
}

}  // namespace fruitdrop::test
