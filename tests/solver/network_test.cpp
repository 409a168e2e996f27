#include "solver/network.hpp"

#include <cmath>

#include "solver/beam.hpp"
#include "solver/solver.hpp"
#include "solver/variety.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "tools/network_gradient.hpp"

namespace fruitdrop::test {
namespace {

using solver::Path;

FruitGame random_deal(Size size, int kinds, std::uint64_t seed) {
    return FruitGame(DealOptions{all_rules()[2], all_styles()[0], size, kinds, Method::Random, seed});
}

solver::Patterns patterns_of(const solver::Problem& problem) {
    solver::Patterns patterns{};
    problem.kernel().read_patterns(problem.setup(), problem.root().data(), patterns);
    return patterns;
}

solver::Forecast forecast_of(const Board& board, Kind kept, Path path = Path::Fastest) {
    const solver::Problem problem(board, all_rules()[2], false, kept, path);
    return problem.kernel().foresee(solver::learned_network(), patterns_of(problem));
}

solver::BeamResult beam_with_network(const FruitGame& game, std::int64_t nodes, Path path) {
    const solver::Aim aim = solver::aim_of(game.rules());
    return search_beam(solver::Problem(game.board(), game.rules(), false, 1, path),
                       {.weights = weights_with_network(aim),
                        .network = &solver::learned_network(),
                        .allowance = {nodes},
                        .spares_kept = false});
}

}  // namespace

TEST_CASE("The network of the solver foresees the same on every path, and as its training does") {
    const auto [size, kinds] = GENERATE(table<Size, int>({{{16, 16}, 5}, {{15, 9}, 7}, {{2, 16}, 2}}));
    const solver::Parameters weights = in_fractions(solver::learned_network());
    solver::Parameters slopes;
    FruitGame game = random_deal(size, kinds, 4);
    for (Random random(5); !game.outcome().over; game.play(random_move(game.board(), random))) {
        if (game.moves().size() % 7 != 0) continue;
        const Kind kept = game.moves().size() % 2 == 0 ? 1 : kEmpty;
        const solver::Forecast forecast = forecast_of(game.board(), kept);
        for (const Path path : {Path::Portable, Path::Avx2})
            REQUIRE(forecast_of(game.board(), kept, path) == forecast);
        const solver::Outlooks exact =
            solver::Gradient(weights, slopes)
                .foresee(patterns_of({game.board(), game.rules(), false, kept, Path::Fastest}));
        for (std::size_t i = 0; i < exact.size(); ++i)
            REQUIRE(std::abs(1.0 * forecast[i] / solver::kForecastUnit - exact[i]) <= 0.1);
    }
}

TEST_CASE("The network of the solver does not care what the kinds are called") {
    const Board board = random_deal({12, 12}, 5, 6).board();
    Board renamed = board;
    for (int cell = 0; cell < 12 * 12; ++cell)
        renamed.set({cell / 12, cell % 12}, static_cast<Kind>(board.at({cell / 12, cell % 12}) % 5 + 1));
    CHECK(forecast_of(renamed, 3) == forecast_of(board, 2));
    CHECK(forecast_of(renamed, 2) != forecast_of(board, 2));
}

TEST_CASE("The network of the solver sees that kept fruit is walled off") {
    const auto loss = [](std::string_view grid) {
        return forecast_of(game_of(grid).board(), 1)[solver::kKeptLoss];
    };
    // The 2s can go and let the halves meet. Nothing can move the column of 2, 3, 4 and 5.
    const int open = loss("1112111\n1112111\n1112111\n1112111");
    const int walled = loss("1112111\n1113111\n1114111\n1115111");
    CHECK(walled > open + solver::kForecastUnit);
}

TEST_CASE("A step against the gradient brings the solver's forecast nearer, in every part of the network") {
    const auto [first, end] = GENERATE(table<int, int>({{solver::kCellPart, solver::kColumnPart},
                                                        {solver::kColumnPart, solver::kBoardPart},
                                                        {solver::kBoardPart, solver::kFirstLayer},
                                                        {solver::kFirstLayer, solver::kSecondLayer},
                                                        {solver::kSecondLayer, solver::kLastLayer},
                                                        {solver::kLastLayer, solver::kNetworkVectors}}));
    solver::Parameters weights = in_fractions(solver::learned_network());
    solver::Parameters slopes;
    solver::Gradient gradient(weights, slopes);
    solver::Lesson lesson{
        patterns_of({random_deal({9, 9}, 4, 7).board(), all_rules()[2], false, 1, Path::Fastest}),
        {},
        {-1, 1, -1}};
    lesson.truth = gradient.foresee(lesson.patterns);
    const float before = lesson.truth[solver::kOtherPoints]++;
    gradient.learn(lesson);

    float squares = 0;
    for (int vector = first; vector < end; ++vector) squares += slopes[vector].dot(slopes[vector]);
    for (int vector = first; vector < end; ++vector) weights[vector].add(slopes[vector], -0.016F / squares);
    // An underrating by one has a slope of 1.6, so that step should gain a hundredth.
    CHECK(std::abs(gradient.foresee(lesson.patterns)[solver::kOtherPoints] - before - 0.01) <= 0.002);
}

TEST_CASE("The solver's network comes through its training's fractions unchanged") {
    const auto network = std::make_unique<solver::Network>();
    round_into(*network, in_fractions(solver::learned_network()));
    CHECK(std::memcmp(network->vectors, solver::learned_network().vectors, sizeof network->vectors) == 0);
}

TEST_CASE("The solver's beam with the network plays the same on every path") {
    const FruitGame game = random_deal({9, 8}, 4, 8);
    const solver::BeamResult fastest = beam_with_network(game, 15'000, Path::Fastest);
    const solver::BeamResult other = beam_with_network(game, 15'000, GENERATE(Path::Portable, Path::Avx2));
    CHECK(other.moves == fastest.moves);
    CHECK(other.nodes == fastest.nodes);
    CHECK_FALSE(fastest.proven);
}

TEST_CASE("The solver's beam with the network claims a proof only of the best game") {
    int proofs = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const FruitGame game = random_deal({5, 4}, 3, seed);
        const solver::BeamResult beam = beam_with_network(game, 500 << (seed % 8), Path::Fastest);
        if (!beam.proven) continue;
        ++proofs;
        const auto best =
            solver::solve_exactly(game.position(), game.rules(), game.style(), {.nodes = 100'000});
        REQUIRE(beam.score == best.value().outcome.score);
    }
    CHECK(proofs > 4);
    CHECK(proofs < 24);
}

TEST_CASE("The solver prefers a new column to a new mix of old ones, unless it is far worse") {
    // The fourth only mixes columns of the second and third. The fifth has a column that no other has.
    const std::array grids{"12\n12", "22\n12", "11\n12", "21\n12", "22\n22"};
    const solver::Rating odd_rating = GENERATE(-1000, -1'000'000);
    std::vector<std::vector<solver::Word>> nodes;
    std::vector<solver::Word*> chosen;
    for (const char* grid : grids) {
        const FruitGame game = game_of(std::string("33\n") + grid + "\n21");
        const solver::Problem problem(game.board(), game.rules(), false, kEmpty, Path::Fastest);
        chosen.push_back(nodes.emplace_back(problem.root().begin(), problem.root().end()).data());
        solver::put_node({.rating = nodes.size() == grids.size() ? odd_rating : -std::ssize(nodes)},
                         chosen.back());
    }
    solver::Variety(solver::kernel_for(Board({2, 4}), Path::Fastest)).narrow(chosen, 4);
    CHECK(chosen == std::vector{nodes[0].data(), nodes[1].data(), nodes[2].data(),
                                nodes[odd_rating == -1000 ? 4 : 3].data()});
}

}  // namespace fruitdrop::test
