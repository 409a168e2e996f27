#include <algorithm>
#include <set>

#include "games/fruitdrop/marathon/plain_stages.hpp"
#include "games/fruitdrop/rules/grid.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/marathon.hpp"

namespace fruitdrop::test {
namespace {

Boons boons_named(const std::vector<std::string>& ids) {
    Boons boons;
    for (const std::string& id : ids) boons.push_back(find_boon(id));
    REQUIRE(std::ranges::count(boons, nullptr) == 0);
    return boons;
}

RunPosition run_on(const std::string& grid, const std::vector<std::string>& boons, int stage = 1) {
    return {.stage = stage, .board = game_of(grid).start(), .boons = boons_named(boons)};
}

}  // namespace

// Stored runs are played again from these, so they may never change.
TEST_CASE("A plain run's boards, targets and bonuses are fixed") {
    CHECK(write_grid(deal(plain_deal(7, 1)).board).front() == "32133441");
    CHECK(write_grid(deal(plain_deal(7, 12)).board).front() == "12212135555441");
    CHECK(std::vector{plain_target(1), plain_target(4), plain_target(10), plain_target(12)} ==
          std::vector{120, 1950, 7300, 9750});
    CHECK(std::vector{plain_bonus(0), plain_bonus(9), plain_bonus(10), plain_bonus(40)} ==
          std::vector{400, 76, 0, 0});
}

TEST_CASE("A run that was saved before there were boons opens as it was, in its own table") {
    const std::string text =
        "puzzle: marathon\nseed: 7\nstart: 7\nmoves: "
        "f3 f3 h5 a1 a3 a3 b1 c5 a1 g1 d1 e4 d1 e4 d3 d1 e1 g2 next g4 b2 e5 i2 h2 a7 a6 d7 a5 g1 d5 g1 "
        "d4 b3 i4 a1 e1 f3 c1 c2 e1 e1 next b9 b1 h8 f4 b6 a6 h3 b6 i7 a1 g4 a3 f4 c2 d4 e1 i2 d1 h2 e1 "
        "f1 d1 g1 d6 f1 g1 g1 next a1 d1 e3 a2 e6 h1 i1 b7 j5 h1 h4 c1 j1 d5 e4 f2 b5 b5 b2 a1 d1 j6 d4 "
        "i3 i2 h1 j1 g1 f2 f1\n";
    const MarathonRun run = read_game_of<MarathonRules>(text);
    CHECK(std::tuple(run.count(), run.position().stage, run.status()) == std::tuple(1896, 4, Status::Lost));
    CHECK(run.text() == text);
    CHECK(run.table() == store::Table{.game = "marathon"});
    CHECK(marathon_type().is_dealt(run));
    CHECK(marathon_type().deal({kPlainRun}, 7)->text() == run.fresh_copy()->text());
    CHECK(marathon_type().deal({}, 7)->table() == store::Table{.rules = "boons", .game = "marathon"});
    CHECK_FALSE(
        marathon_type().is_dealt(read_game_of<MarathonRules>("puzzle: marathon\nseed: 7\nstart: 7 boons")));
}

TEST_CASE("A run with boons is fixed by its seed, and can be won and then finished or played on") {
    MarathonRun run = run_until(RunPhase::Victory);
    CHECK(run.count() == 25717);
    CHECK(run.position().boons.size() == kStagesToWin - 1);
    CHECK(read_game_of<MarathonRules>(run.text()) == run);
    const bool retires = GENERATE(true, false);
    REQUIRE(run.play_word(retires ? "finish" : "next"));
    CHECK(run.is_over() == retires);
    Random random(1);
    while (!run.is_over()) play_on(run, ModelPlayer::Random, random);
    CHECK(run.status() == Status::Won);
}

TEST_CASE("Each stage starts from zero, and only a boon on offer leads on from it") {
    MarathonRun run = run_until(RunPhase::Choosing);
    const RunPosition passed = run.position();
    const Boons offers = passed.offers();
    REQUIRE(std::set(offers.begin(), offers.end()).size() == 3);
    for (const char* word : {"next", "finish", "a1"}) CHECK_FALSE(run.play_word(word));
    for (const Boon& boon : all_boons())
        CHECK(MarathonRules::after(passed, {.boon = &boon}).has_value() ==
              (std::ranges::count(offers, &boon) == 1));
    REQUIRE(run.play_word(offers[0]->id));
    CHECK(run.position().toward_target() == 0);
    CHECK(run.count() == passed.board.points + 10 * (20 - passed.board.fruit_left()));
    CHECK_FALSE(run.play({.boon = run.position().offers().front()}));
}

TEST_CASE("Each boon adds to a pop what its sentence says") {
    const auto [id, pop, added] = GENERATE(table<std::string, Pop, int>({
        {"delicacy", {.kind = 1}, 100},
        {"delicacy", {.kind = 2}, 0},
        {"sweet-tooth", {.kind = 3, .size = 10}, 80},
        {"double-rainbow", {.kind = 1, .size = 10, .rainbows = 2}, 35},
        {"double-rainbow", {.kind = 1, .size = 10}, 0},
        {"pot-of-gold", {.rainbows = 2}, 160},
        {"seed-packet", {}, 100},
        {"fireworks", {}, 60},
        {"fireworks", {.kind = 1}, 0},
        {"best-friends", {.size = 2}, 15},
        {"clover", {.size = 3}, 30},
        {"clover", {.size = 4}, 0},
        {"big-basket", {.size = 10}, 75},
        {"big-basket", {.size = 9}, 0},
        {"jam-jar", {.kind = 2, .kind_before = 2}, 25},
        {"jam-jar", {}, 0},
        {"fruit-salad", {.kind = 2, .kind_before = 1}, 8},
        {"ladder", {.size = 4, .size_before = 3}, 20},
        {"ladder", {.size = 4, .size_before = 4}, 0},
        {"deep-roots", {.size = 10, .touches_floor = true}, 30},
        {"head-start", {.number = 3}, 100},
        {"head-start", {.number = 4}, 0},
        {"last-bite", {.kinds_ended = 1}, 100},
        {"snowball", {.stage = 8}, 7},
        {"long-bridge", {.columns = 4}, 40},
        {"long-bridge", {.columns = 3}, 0},
    }));
    CAPTURE(id);
    CHECK(shares_of(boons_named({id}), pop, 100) ==
          (added > 0 ? std::vector<Share>{{id, added}} : std::vector<Share>{}));
}

TEST_CASE("Boons combine, with points added before percentages multiply them") {
    MarathonRules::Report report;
    const RunPosition run = run_on("2233\n1111", {"delicacy", "deep-roots", "long-bridge", "last-bite"});
    CHECK(MarathonRules::after(run, {Cell{0, 0}}, &report).value().board.points == 415);
    CHECK(
        report.shares ==
        std::vector<Share>{{"deep-roots", 12}, {"last-bite", 100}, {"delicacy", 148}, {"long-bridge", 119}});
}

TEST_CASE("Last Bite pays for each kind that a burst ends") {
    MarathonRules::Report report;
    REQUIRE(MarathonRules::after(run_on("1233\n!233", {"last-bite"}), {Cell{0, 0}}, &report));
    CHECK(report.shares == std::vector<Share>{{"last-bite", 200}});
}

TEST_CASE("The points that a group is shown to be worth include what the boons add") {
    const MarathonRun run({}, run_on("2233\n1111", {"delicacy"}));
    CHECK(present_stage(run).strike({0, 0}).value().points == 72);
    CHECK(present_stage(run).strike({0, 1}).value().points == 14);
}

TEST_CASE("Boons and twists change the deal") {
    const FruitPosition usual = deal_stage(7, 2, {});
    const FruitPosition pieces = deal_stage(
        7, 2, boons_named({"double-rainbow", "pot-of-gold", "seed-packet", "tall-tree", "green-fingers"}));
    CHECK(std::vector{pieces.count(Piece::Rainbow), pieces.count(Piece::Pod), pieces.group_for_pod,
                      pieces.board.height()} == std::vector{3, 2, 6, usual.board.height() + 1});
    CHECK(deal_stage(7, 2, boons_named({"glut"})).board.counts()[2] == usual.board.counts()[2] + 8);
    CHECK(deal_stage(7, 2, boons_named({"delicacy"})).board.counts()[1] == usual.board.counts()[1] - 5);
    CHECK(stage_bonus(boons_named({"tidy-table"}), 5) == 300);

    std::set<Piece> met;
    for (const int stage : {3, 6, 9}) {
        const Twist& twist = *twist_of(7, stage);
        CHECK(deal_stage(7, stage, {}).count(twist.piece) == twist.pieces);
        CHECK(twist_of(7, stage + 1) == nullptr);
        met.insert(twist.piece);
    }
    CHECK(met == std::set{Piece::Hedgehog, Piece::Crate, Piece::Ice});
    CHECK(deal_stage(7, kStagesToWin, {}).board.highest_kind() == 6);
}

TEST_CASE("A run's board has the pieces of its twist") {
    const RunPosition run = run_until(RunPhase::Popping, kStagesToATwist).position();
    const Twist& twist = *run.twist_at(run.stage);
    CHECK(run.board.count(twist.piece) == twist.pieces);
}

TEST_CASE("A rescued hedgehog earns a tenth of the target") {
    int stage = kStagesToATwist;
    while (twist_of(0, stage)->piece != Piece::Hedgehog) stage += kStagesToATwist;
    CHECK(MarathonRules::after(run_on("&22\n113", {}, stage), {Cell{0, 0}}).value().board.points ==
          14 + stage_target(stage) / 10);
}

TEST_CASE("Late Bloomer grows two pods a stage, and no more") {
    RunPosition run =
        MarathonRules::after(run_on("11.........\n23232323232", {"late-bloomer"}), {Cell{0, 1}}).value();
    for (int pod = 0; pod < 2; ++pod)
        run = MarathonRules::after(run, {run.board.cells_with(Piece::Pod).at(0)}).value();
    CHECK(run.board.count(Piece::Pod) == 0);
    CHECK(run.board.fruit_left() == 5);
}

TEST_CASE("Second Life gives one more try at a missed stage") {
    RunPosition run = MarathonRules::after(run_on("11\n23", {"second-life"}, 4), {Cell{0, 1}}).value();
    REQUIRE(run.phase() == RunPhase::Reprieve);
    const FruitPosition stuck = run.board;
    run = MarathonRules::after(run, {}).value();
    CHECK(std::pair(run.stage, run.score()) == std::pair(4, 0));
    CHECK(run.board != deal_stage(run.seed, 4, run.boons));
    run.board = stuck;
    CHECK(MarathonRules::status(run) == Status::Lost);
}

TEST_CASE("A Marathon's file is refused with the word that is wrong") {
    const auto refusal = [](const std::string& keys) -> std::string {
        try {
            return read_game_of<MarathonRules>("puzzle: marathon\n" + keys).text();
        } catch (const InputError& error) {
            return error.what();
        }
    };
    CHECK(mentions(refusal("start: 7 boon"), "is not one of plain, boons"));
    CHECK(mentions(refusal("start: 7 boons\nmoves: clover"),
                   "move 1, " + in_quotes("clover") + ", is illegal"));
}

TEST_CASE("Better play goes further in a Marathon") {
    const auto stages_passed = [](ModelPlayer player) {
        int passed = 0;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) passed += marathon_by(player, seed).passed;
        return passed;
    };
    CHECK(stages_passed(ModelPlayer::Random) < stages_passed(ModelPlayer::Planner));
}

}  // namespace fruitdrop::test
