#include "games/fruitdrop/journey/levels.hpp"

#include <set>

#include "base/files.hpp"
#include "base/join.hpp"
#include "games/fruitdrop/generator/level_players.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/search/goal_state.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace fruitdrop::test {
namespace {

constexpr std::size_t kJourneyChapters = 8;

std::vector<std::reference_wrapper<const Level>> road_levels() {
    std::vector<std::reference_wrapper<const Level>> road;
    for (const Chapter& chapter : fruit_chapters().first(kJourneyChapters))
        std::ranges::copy(levels_of(chapter), std::back_inserter(road));
    return road;
}

/// Names the pieces that a level starts with, and its earned pods.
std::set<std::string_view> pieces_in(const Level& level) {
    const FruitPosition start = read_game(level.board).start();
    std::set<std::string_view> names;
    for (const PieceRule& rule : kPieceRules) {
        if (start.count(rule.piece) > 0) names.insert(rule.name);
    }
    if (start.group_for_pod > 0) names.insert("earned");
    return names;
}

bool cannot_be_failed(const GoalState& state) {
    if (state.most_goals() == state.goals_met()) return state.goals_met() == kMostStars;
    return std::ranges::all_of(moves_of(state.position()), [&](const Group& move) {
        GoalState next = state;
        next.play(move.front());
        return cannot_be_failed(next);
    });
}

}  // namespace

TEST_CASE("Every level's solution meets its three goals") {
    for (const Chapter& chapter : fruit_chapters()) {
        for (const Level& level : levels_of(chapter)) {
            CAPTURE(level.id);
            const FruitGame fresh = read_game(level.board);
            FruitGame game = fresh;
            for (const Cell move : level.solution) REQUIRE(game.play(move));
            // The level is over with its third star, so no move may follow that.
            FruitGame one_short = game;
            one_short.seek(game.move_count() - 1);
            CHECK(GoalState(one_short, level.goals).goals_met() < 3);
            REQUIRE(level.goals.size() == 3);
            for (const Goal& goal : level.goals) {
                CHECK(fresh.progress_to(goal).is_open());
                CHECK(game.progress_to(goal).is_met());
                CHECK(std::ranges::count(level.goals, goal) == 1);
            }
        }
    }
}

TEST_CASE("Every level file is in a chapter, and no name or board comes twice") {
    std::set<std::string> names;
    std::set<std::string> boards;
    for (const Chapter& chapter : fruit_chapters()) {
        for (const Level& level : levels_of(chapter)) {
            CHECK(names.insert(level.name).second);
            CHECK(boards.insert(level.board).second);
        }
    }
    std::set<std::string> names_in_files;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(FRUITDROP_SOURCE "/assets/levels")) {
        if (file.is_regular_file()) names_in_files.insert(load_game(file.path().string()).level_info().name);
    }
    CHECK(names == names_in_files);
}

TEST_CASE("Each place brings its piece in a level that has a lesson and cannot be failed") {
    std::set<std::string_view> taught;
    std::vector<std::string> firsts;
    for (const Level& level : road_levels()) {
        for (const std::string_view piece : pieces_in(level)) {
            if (!taught.insert(piece).second) continue;
            const LevelPlace place = find_level(fruit_chapters(), level.id).value();
            firsts.push_back(fmt::format("{} {}.{}", piece, place.chapter + 1, place.level + 1));
            const FruitGame game = read_game(level.board);
            CAPTURE(level.id);
            CHECK((!level.lesson.empty() && cannot_be_failed({game, level.goals})));
        }
    }
    CHECK(firsts ==
          Rows{"hedgehog 1.4", "rainbow 2.1", "crate 3.1", "pod 4.1", "earned 5.1", "ledge 6.1", "ice 7.1"});
}

TEST_CASE("Most of the road has pieces, asks for more than numbers, and cannot be won by luck") {
    const auto road = road_levels();
    const auto levels = static_cast<int>(road.size());
    int with_pieces = 0;
    int number_goals = 0;
    int beyond_luck = 0;
    Random random(2);
    for (const Level& level : road) {
        const FruitGame game = read_game(level.board);
        with_pieces += game.start().is_plain() ? 0 : 1;
        for (const Goal& goal : level.goals)
            number_goals += goal.type == Goal::Type::Score || goal.type == Goal::Type::BigGroup ? 1 : 0;
        beyond_luck += star_rates(LevelPlayer::Random, {game, level.goals}, 40, random).back() <= 5 ? 1 : 0;
    }
    CHECK(with_pieces >= 88);
    CHECK(3 * number_goals <= kMostStars * levels);
    CHECK(10 * beyond_luck >= 7 * levels);
}

TEST_CASE("Every released level keeps its id, its board and its goals") {
    const std::vector<Line> released =
        content_lines(read_file(FRUITDROP_SOURCE "/tests/games/fruitdrop/journey/released-levels.txt"));
    REQUIRE(released.size() >= 156);
    for (const Line& line : released) {
        const Level& level = fruit_level(to_number<int>(words(line.text).front()).value());
        const FruitGame game = read_game(level.board);
        CHECK(game.rules() == all_rules().front());
        CHECK(fmt::format("{} {} {} {}", level.id, game.style().name, game.board_key(),
                          join(write_goals(level.goals), ", ")) == line.text);
    }
}

}  // namespace fruitdrop::test
