#include "solver/outline.hpp"

#include <set>

#include "core/tracked_position.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

TEST_CASE("An opening keeps the moves before the largest group that lie outside a strip") {
    // The 1s meet only once the 2s have gone. The 4s are the largest group.
    FruitGame game = game_of("1..44\n2.344\n21344\n55666\nmoves: a2 a2 c2 d2");
    REQUIRE(game.largest_group().size == 6);
    const solver::Outline outline(game.start().board, game.rules(), game.style(), game.moves());
    CHECK(outline.around({}, 100).position.board == game.position_after(3).board);
    CHECK(outline.around({}, 40).position.board == game.position_after(1).board);
    CHECK(outline.around({2, 1}, 100).position.board == game.position_after(2).board);
    CHECK(outline.around({-1, 2}, 100).moves == std::vector{cell("c2")});
}

TEST_CASE("Every move of an opening takes the very fruit that one of the game's took") {
    const Style style = all_styles()[GENERATE(0U, 1U)];
    Random random(3);
    std::size_t moves_checked = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Rules& rules = all_rules()[seed % 3];
        FruitGame game(DealOptions{rules, style, {9, 7}, 4, Method::Random, seed});
        TrackedPosition whole(rules, style, game.start());
        std::set<std::set<Cell>> groups;
        while (!game.is_over()) {
            game.play(random_move(game.board(), random));
            const Group taken = whole.play(game.moves().back());
            groups.emplace(taken.begin(), taken.end());
        }
        const solver::Strip strip{random.between(-1, 8), 2};
        const solver::Opening opening =
            solver::Outline(game.start().board, rules, style, game.moves()).around(strip, 100);
        TrackedPosition part(rules, style, game.start());
        for (const Cell move : opening.moves) {
            const Group taken = part.play(move);
            REQUIRE(groups.contains({taken.begin(), taken.end()}));
            REQUIRE(std::ranges::none_of(taken, [&](Cell origin) { return strip.holds(origin); }));
        }
        REQUIRE(part.position().board == opening.position.board);
        moves_checked += opening.moves.size();
    }
    CHECK(moves_checked > 30);
}

}  // namespace fruitdrop::test
