#include <set>

#include "games/slide/board_file.hpp"
#include "games/slide/solver.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

using slide::Blank;

bool is_solved_by(slide::Position position, const std::vector<int>& line) {
    for (const int tile : line) {
        if (slide::run_to(position, tile).size() != 1) return false;
        position = slide::Rules::after(position, tile).value();
    }
    return slide::Rules::status(position) == Status::Won;
}

}  // namespace

TEST_CASE("A run slides as one move, and each of its tiles counts") {
    const slide::Position start = slide::read_board("1 2 3 4 5 6 7 8 0", Blank::Last);
    const slide::Position next = slide::Rules::after(start, 3).value();
    CHECK(next.tiles == std::vector{1, 2, 0, 4, 5, 3, 7, 8, 6});
    CHECK(next.steps == 2);
    for (const int tile : {0, 5, 9, -1}) CHECK_FALSE(slide::Rules::after(start, tile));
}

TEST_CASE("The sliding solver is as short as breadth-first search") {
    const Blank blank = GENERATE(Blank::First, Blank::Last);
    std::vector<slide::Position> queue{slide::solved(3, blank)};
    std::set<std::vector<int>> seen{queue.front().tiles};
    for (std::size_t head = 0; queue[head].steps < 15; ++head) {
        for (int tile = 1; tile < 9; ++tile) {
            if (slide::run_to(queue[head], tile).size() != 1) continue;
            const slide::Position next = slide::Rules::after(queue[head], tile).value();
            if (seen.insert(next.tiles).second) queue.push_back(next);
        }
    }
    for (std::size_t index = 0; index < queue.size(); index += 23) {
        const std::vector<int> line = slide::solve(queue[index]).value();
        CHECK(std::ssize(line) == queue[index].steps);
        CHECK(is_solved_by(queue[index], line));
    }
}

TEST_CASE("The sliding solver gives the known lengths, and none for a swapped pair") {
    CHECK(slide::solve(slide::read_board("8 6 7 2 5 4 3 0 1", Blank::Last))->size() == 31);
    CHECK(slide::solve(slide::read_board("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", Blank::First))->size() ==
          45);
    CHECK_FALSE(slide::solve(slide::read_board("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0", Blank::Last)));
    CHECK(slide::solve(slide::solved(2, Blank::First))->empty());
}

TEST_CASE("Every shuffle can be solved, and is not yet") {
    const std::string size = GENERATE(as<std::string>(), "3x3", "5x5", "6x6");
    const std::string blank = GENERATE(as<std::string>(), "first", "last");
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const slide::Position start = slide::Rules::deal({size, blank}, seed);
        const std::vector<int> line = slide::solve(start).value();
        CHECK_FALSE(line.empty());
        CHECK(is_solved_by(start, line));
        CHECK(slide::is_solvable(slide::Rules::deal({"4x4", blank}, seed)));
    }
}

TEST_CASE("A line home stays good whichever way the player goes") {
    CHECK(slide::line_after({4, 5, 6}, std::vector{4, 5}) == std::vector{6});
    CHECK(slide::line_after({4, 5, 6}, std::vector{7, 8}) == std::vector{8, 7, 4, 5, 6});
}

TEST_CASE("A sliding board may have its length after it, and is otherwise exact") {
    CHECK(slide::read_board("1,0,2,3  1", Blank::First).tiles == std::vector{1, 0, 2, 3});
    CHECK(refusal([] { slide::read_board("1 2 3", Blank::First); }) ==
          "a board has 4, 9, 16, 25 or 36 numbers, not 3");
    CHECK(mentions(refusal([] { slide::read_board("1 1 2 0", Blank::First); }), "comes twice"));
    CHECK(mentions(refusal([] { slide::read_board("1 2 3 4", Blank::First); }), "from 0 to 3"));
}

TEST_CASE("A saved sliding game is solved toward its own goal") {
    const auto blank_of = [](const std::string& word, Blank unless_told) {
        return slide::read_first("puzzle: slide\nstart: " + word + " 1 2 3 4 5 6 0 7 8\n", unless_told)
            .second.blank;
    };
    CHECK(blank_of("last", Blank::First) == Blank::Last);
    CHECK(blank_of("first", Blank::Last) == Blank::First);
}

}  // namespace fruitdrop::test
