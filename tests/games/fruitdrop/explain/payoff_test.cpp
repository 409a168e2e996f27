#include "games/fruitdrop/explain/payoff.hpp"

#include <set>

#include "games/fruitdrop/explain/payoff_words.hpp"
#include "games/fruitdrop/journey/levels.hpp"
#include "games/fruitdrop/rules/tracked_play.hpp"
#include "games/fruitdrop/search/evaluation.hpp"
#include "support/catch.hpp"
#include "support/pieces.hpp"
#include "support/playing.hpp"

namespace fruitdrop::test {
namespace {

using PayoffKind = Payoff::Type;

/// Counts on a position what the payoff's figure counts, with the arrivals at one of their ends.
int figure_on(const FruitPosition& position, const Payoff& payoff, Cell Shift::*end) {
    int rows = 0;
    int group = 1;
    for (const Shift& arrival : payoff.arrivals) {
        rows += (arrival.*end).y;
        group = std::max(group, static_cast<int>(move_at(position, arrival.*end).size()));
    }
    switch (payoff.type) {
        case PayoffKind::BringsHome: return position.count(Piece::Hedgehog);
        case PayoffKind::Smashes: return position.count(Piece::Crate);
        case PayoffKind::Thaws: return position.count(Piece::Ice);
        case PayoffKind::Pods: return position.count(Piece::Pod);
        case PayoffKind::Scores: return position.points;
        case PayoffKind::Lowers: return rows;
        case PayoffKind::Joins: return group;
        case PayoffKind::LetsColumnIn: return position.supply.left;
        case PayoffKind::Removes: break;
    }
    return payoff.kind == kEmpty ? position.fruit_left() : position.board.counts().at(payoff.kind);
}

void check_ghosts(const Payoff& payoff, const FruitPosition& start, const TrackedPlay& played) {
    const FruitPosition& end = played.position();
    for (const auto [from, to] : payoff.arrivals) {
        if (payoff.type == PayoffKind::BringsHome) {
            REQUIRE((start.at(from).piece == Piece::Hedgehog && !played.place_of(from) && to.y == 0));
            continue;
        }
        REQUIRE(played.place_of(from) == to);
        REQUIRE((end.board.at(to) == payoff.kind || end.at(to).piece == Piece::Rainbow));
    }
    if (payoff.type == PayoffKind::Joins) REQUIRE(std::ssize(payoff.arrivals) == payoff.after);
    if (!payoff.broken.empty()) REQUIRE(std::ssize(payoff.broken) == payoff.before - payoff.after);
    for (const Cell cell : payoff.broken) {
        const std::optional<Cell> place = played.place_of(cell);
        REQUIRE(
            (rule_of(start.at(cell).piece).is_fragile && (!place || end.at(*place).piece == Piece::None)));
    }
    if (payoff.new_pod) REQUIRE(end.at(*payoff.new_pod).piece == Piece::Pod);
}

void check_route(const Payoff& payoff, GoalState state, std::span<const Cell> line) {
    const auto goal =
        static_cast<std::size_t>(std::ranges::find(state.goals(), payoff.goal) - state.goals().begin());
    for (std::size_t move = 0; move < payoff.route.size(); ++move) {
        REQUIRE(state.play(line[move]).kind == payoff.route[move]);
        if (payoff.goal) REQUIRE(state.progress(goal).is_met() == (move + 1 == payoff.route.size()));
    }
}

/// Replays the payoff of each move of `line`, and notes the types that it has met.
void check_line(FruitGame game, std::span<const Goal> goals, std::span<const Cell> line,
                std::set<PayoffKind>& met) {
    for (; !line.empty(); game.play(line.front()), line = line.subspan(1)) {
        CAPTURE(game.text());
        const Payoff payoff = payoff_of(GoalState(game, goals), line);
        met.insert(payoff.type);
        REQUIRE(std::ranges::equal(payoff.moves, line.first(payoff.moves.size())));
        TrackedPlay played(game.rule_set(), game.position());
        for (std::size_t move = 0; move < payoff.moves.size(); ++move)
            REQUIRE(played.play(payoff.moves[move]) == payoff.taken.at(move));
        REQUIRE(figure_on(game.position(), payoff, &Shift::from) == payoff.before);
        REQUIRE(figure_on(played.position(), payoff, &Shift::to) == payoff.after);
        REQUIRE(payoff.before != payoff.after);
        check_ghosts(payoff, game.position(), played);
        check_route(payoff, GoalState(game, goals), line);
        if (payoff.merit == Payoff::Merit::LargestToCome && !game.style().refills)
            REQUIRE(
                evaluate_line(game.rule_set(), game.position(), {line.begin(), line.end()}).largest.size ==
                evaluate_line(game.rule_set(), game.position(), {line.front()}).largest.size);
        const std::string sentence = sentence_of(payoff, game.position(), KindNames::Sweets);
        REQUIRE(std::ranges::count_if(sentence, [](char c) { return c == ' ' || c == '\n'; }) < 12);
    }
}

std::vector<Cell> cells_named(std::string_view names) {
    std::vector<Cell> cells;
    for (const std::string_view name : words(names)) cells.push_back(cell(name));
    return cells;
}

}  // namespace

TEST_CASE("Every figure and ghost is true of its line, in random games and in levels", "[sweep]") {
    Random random(26);
    std::set<PayoffKind> met;
    for (int round = 0; round < 40; ++round) {
        const FruitGame classic(DealOptions{all_rules()[random.next() % all_rules().size()],
                                            all_styles()[random.next() % all_styles().size()],
                                            {6, 6},
                                            4,
                                            Method::Random,
                                            random.next()});
        for (const FruitGame& game : {classic, random_piece_game(random, {6, 6})})
            check_line(game, {}, played_at_random(game, random).moves(), met);
    }
    for (const Chapter& chapter : fruit_chapters()) {
        for (const int id : chapter.level_ids) {
            const Level& level = fruit_level(id);
            const FruitGame game = read_game(level.board);
            check_line(game, level.goals, level.solution, met);
            check_line(game, level.goals, played_at_random(game, random).moves(), met);
        }
    }
    CHECK(met.size() == static_cast<std::size_t>(PayoffKind::LetsColumnIn) + 1);
}

TEST_CASE("A payoff says what the move is for") {
    const auto [text, line, sentence] = GENERATE(table<std::string, std::string, std::string>({
        {"goal: rescue\n&&\n11", "a1", "Take these 2 cherries.\n2 hedgehogs will get home."},
        {"goal: rescue\n&.\n11\n22", "a2 a1", "Take these 2 cherries.\nA hedgehog will drop nearer home."},
        {"goal: smash\n2..\n1..\n12%", "a1 a1", "First take these 2 cherries.\n1 crate will break."},
        {"goal: thaw\nice: a2\n23\n1*", "a1", "Take this rainbow group.\n1 frozen fruit will thaw."},
        {"goal: clear\n12\n!3", "a1", "Burst this seed pod.\nThe board will be cleared."},
        {"333\n221\n333", "a2 a1", "Take these 2 bananas.\nThe grapes will join up."},
        {"goal: harvest 3\n3.*\n212\n414", "b1 b3", "Take these 2 cherries.\nRainbow and grapes will join."},
        {"333\n333", "a1", "Take these 6 grapes.\nNo bigger group follows: 36 points."},
        {"goal: group 3\n124\n333", "a1", "Take these 3 grapes.\nThat meets the goal."},
    }));
    const FruitGame game = read_game(text);
    const Payoff payoff = payoff_of(GoalState(game, game.goals()), cells_named(line));
    CHECK(sentence_of(payoff, game.position(), KindNames::Fruit) == sentence);
}

TEST_CASE("A move gets no credit for what the next would do without it, and waits its turn") {
    const FruitGame game = read_game("..333\n51224\n51333");
    const GoalState state(game, {});
    const std::vector<Cell> line = cells_named("b1 c2 c1");
    CHECK(payoff_of(state, line).kind == 1);
    CHECK(in_clearest_order(state, line) == cells_named("c2 b1 c1"));
}

TEST_CASE("A line in its clearest order ends on the same score") {
    Random random(27);
    int reordered = 0;
    for (int round = 0; round < 40; ++round) {
        const FruitGame game =
            round % 2 == 0 ? random_piece_game(random, {6, 6})
                           : FruitGame(DealOptions{.size = {7, 7}, .kinds = 3, .seed = random.next()});
        const FruitGame played = played_at_random(game, random);
        if (played.moves().empty()) continue;
        const std::vector<Cell> line = in_clearest_order(GoalState(game, {}), played.moves());
        reordered += std::ranges::equal(line, played.moves()) ? 0 : 1;
        REQUIRE(evaluate_line(game.rule_set(), game.position(), line).value == played.count());
    }
    CHECK(reordered > 5);
}

}  // namespace fruitdrop::test
