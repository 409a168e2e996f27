#include "games/fruitdrop/journey/levels.hpp"

#include <set>

#include "games/fruitdrop/rules/groups.hpp"
#include "games/fruitdrop/search/goal_state.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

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
        for (const Level& level : chapter.levels) {
            CAPTURE(level.id);
            const FruitGame game = solved_level(level);
            const FruitGame fresh = game.restarted();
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

TEST_CASE("Levels keep their ids, and no name or board comes twice") {
    std::set<std::string> names;
    std::set<std::string> boards;
    int jars = 0;
    REQUIRE(fruit_chapters().size() == kJourneyChapters + 5);
    for (int number = 0; const Chapter& chapter : fruit_chapters()) {
        CHECK(chapter.levels.size() == 12);
        for (int id = 100 * ++number; const Level& level : chapter.levels) {
            CHECK(level.id == (chapter.is_extra ? ++jars : ++id));
            CHECK(names.insert(fmt::format(fmt::runtime(level.name), level.id)).second);
            CHECK(boards.insert(level.board).second);
        }
    }
}

TEST_CASE("A chapter opens with lessons, and past them the biggest group each time fails the top goal") {
    for (const Chapter& chapter : fruit_chapters().first(kJourneyChapters)) {
        for (const Level& level : chapter.levels) {
            CAPTURE(level.id);
            if (level.id % 100 != 3) CHECK((level.lesson != nullptr) == (level.id % 100 < 3));
            if (level.lesson != nullptr) continue;
            const FruitGame start = read_game(level.board);
            for (const bool from_the_right : {false, true})
                CHECK_FALSE(
                    biggest_groups_played(start, from_the_right).progress_to(level.goals.back()).is_met());
        }
    }
}

TEST_CASE("The 60 released puzzles keep their boards and their goals") {
    // The number is FNV-1a over the boards and goals as they were released.
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const Chapter& chapter : fruit_chapters().subspan(kJourneyChapters)) {
        for (const Level& level : chapter.levels) {
            for (const char c :
                 read_game(level.board).board_key() + " " + write_goal(level.goals.back()) + "\n")
                hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
        }
    }
    CHECK(hash == 0x39a0b7361cde63d5U);
}

}  // namespace fruitdrop::test
