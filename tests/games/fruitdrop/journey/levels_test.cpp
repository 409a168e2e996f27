#include "games/fruitdrop/journey/levels.hpp"

#include <set>

#include "base/files.hpp"
#include "base/join.hpp"
#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/search/goal_state.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace fruitdrop::test {
namespace {

constexpr std::size_t kJourneyChapters = 8;

FruitGame biggest_groups_played(FruitGame game, bool from_the_right) {
    while (!game.is_over()) {
        std::vector<Group> groups = groups_of(game.board());
        if (from_the_right) std::ranges::reverse(groups);
        game.play(std::ranges::max_element(groups, {}, &Group::size)->front());
    }
    return game;
}

}  // namespace

TEST_CASE("Every level's solution meets its three goals, within any limit among them") {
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
                CHECK((!goal.moves || std::ssize(game.moves()) <= *goal.moves));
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

TEST_CASE("A chapter opens with lessons, and past them the biggest group each time fails the top goal") {
    for (const Chapter& chapter : fruit_chapters().first(kJourneyChapters)) {
        for (const Level& level : levels_of(chapter)) {
            CAPTURE(level.id);
            if (level.id % 100 != 3) CHECK(!level.lesson.empty() == (level.id % 100 < 3));
            if (!level.lesson.empty()) continue;
            const FruitGame start = read_game(level.board);
            for (const bool from_the_right : {false, true})
                CHECK_FALSE(
                    biggest_groups_played(start, from_the_right).progress_to(level.goals.back()).is_met());
        }
    }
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
