#include "solver/layer_shares.hpp"

#include "support/catch.hpp"

namespace fruitdrop::test {

TEST_CASE(
    "The solver's beam gives more nodes to its opening than to the middle, and keeps some for its ending") {
    const solver::LayerShares shares(50, solver::kForNetwork);
    std::int64_t nodes = 1'000'000;
    std::vector<std::int64_t> spent(226);
    for (int left = 225; left > 0; --left) {
        if (left > 50) nodes -= spent.begin()[left] = shares.share_of(solver::layer_of(left, true), nodes);
        if (left <= 75) nodes -= spent.begin()[left] = shares.share_of(solver::layer_of(left, false), nodes);
    }
    CHECK(spent[200] > 3 * spent[100] / 2);
    CHECK(spent[20] > spent[100]);
    CHECK(nodes >= 0);
    CHECK(nodes < 10'000);
}

}  // namespace fruitdrop::test
