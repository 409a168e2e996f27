#include "core/clearable.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {

TEST_CASE("A clearable deal is cleared by the game that made it") {
    Random random(18);
    for (int round = 0; round < 160; ++round) {
        const DealOptions options{all_rules().begin()[round % 7],
                                  all_styles().begin()[round / 8 % 2],
                                  {random.between(2, 12), random.between(2, 10)},
                                  2 + round % 8,
                                  Method::Clearable,
                                  random.next()};
        FruitGame game(options);
        for (const Cell move : deal_clearable(options).clearing_moves) game.play(move);
        REQUIRE(game.outcome().cleared);
    }
    CHECK_FALSE(can_deal({.style = all_styles()[2], .method = Method::Clearable}));
}

TEST_CASE("Clearable deals have about as many like neighbours as random ones") {
    const auto paired_fruit = [](Method method) {
        std::size_t count = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            count += legal_cells(deal({.method = method, .seed = seed}).board).size();
        return static_cast<double>(count);
    };
    CHECK(std::abs(paired_fruit(Method::Clearable) / paired_fruit(Method::Random) - 1) < 0.1);
}

// Players' seeds and share codes depend on these. They may never change.
TEST_CASE("Fixed seeds give fixed clearable boards") {
    CHECK(write_grid(deal({.size = {7, 4}, .method = Method::Clearable, .seed = 1}).board) ==
          Rows{"5532555", "5345234", "5141223", "5514134"});
    CHECK(write_grid(deal({all_rules()[2], all_styles()[1], {7, 4}, 3, Method::Clearable, 2}).board) ==
          Rows{"2212133", "2321233", "1331132", "1333322"});
}

}  // namespace fruitdrop::test
