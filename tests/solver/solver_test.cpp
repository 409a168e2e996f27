#include "solver/solver.hpp"

#include <algorithm>
#include <map>

#include "solver/exact.hpp"
#include "solver/search.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace fruitdrop::test {
namespace {

using solver::Goal;
using solver::Path;

struct Truth {
    int best_gain = 0;
    bool clearable = false;
};

/// Every game, by the plain core.
Truth brute_force(const FruitGame& game, const Board& board, std::map<Rows, Truth>& known) {
    if (const auto found = known.find(write_grid(board)); found != known.end()) return found->second;
    const Outcome end = outcome({board}, game.rules(), game.style());
    Truth truth{end.over ? end.score : solver::kNoScore, end.cleared};
    for (const Cell move : legal_cells(board)) {
        Position next{board};
        apply(next, game.rules(), game.style(), move);
        const Truth after = brute_force(game, next.board, known);
        truth = {std::max(truth.best_gain, next.points + after.best_gain),
                 truth.clearable || after.clearable};
    }
    return known[write_grid(board)] = truth;
}

solver::Solution solve(const FruitGame& game, const solver::Options& options) {
    return solver::solve(game.position(), game.rules(), game.style(), options);
}

FruitGame samegame(Size size, int kinds, std::uint64_t seed = 1) {
    return FruitGame(DealOptions{all_rules()[2], all_styles()[0], size, kinds, Method::Random, seed});
}

/// The boards after each move that does not end the game, by the plain core.
std::vector<Rows> plain_children(const FruitGame& game) {
    std::vector<Rows> boards;
    for (const Cell move : legal_cells(game.board())) {
        if (std::ranges::min(find_group(game.board(), move)) != move) continue;
        Position next = game.position();
        apply(next, game.rules(), game.style(), move);
        if (has_move(next.board)) boards.push_back(write_grid(next.board));
    }
    std::ranges::sort(boards);
    return boards;
}

std::vector<Rows> fast_children(const FruitGame& game, Path path) {
    const solver::Problem problem(game.board(), game.rules(), game.style().packs_rows, kEmpty, path);
    const solver::Kernel& kernel = problem.kernel();
    std::vector<Kind> kinds{kEmpty};
    for (Kind kind = 1; kind <= kMostKinds; ++kind) {
        if (game.board().counts().at(kind) > 0) kinds.push_back(kind);
    }
    const std::size_t stride = problem.root().size();
    std::vector<solver::Word> words(stride * static_cast<std::size_t>(problem.fruit_count()));
    std::vector<Rows> boards(static_cast<std::size_t>(
        kernel.expand(problem.setup(), problem.root().data(), words.data()).children));
    const int cells = kernel.rows * kernel.columns;
    for (std::size_t child = 0; child < boards.size(); ++child) {
        const auto bits = std::span(words).subspan(child * stride + solver::kNodeWords);
        Board board(game.board().size());
        for (int index = 0; index < cells; ++index) {
            std::size_t number = 0;
            for (int plane = 0; plane < kernel.planes; ++plane) {
                const int bit = plane * cells + index;
                number |= ((bits.begin()[bit / 64] >> (bit % 64)) & 1U) << plane;
            }
            if (number != 0) board.set(problem.cell_of(index), kinds.at(number));
        }
        boards[child] = write_grid(board);
    }
    std::ranges::sort(boards);
    return boards;
}

}  // namespace

TEST_CASE("The fast board makes the same moves as the plain one, at every size and on both paths") {
    const auto [size, kinds] = GENERATE(table<Size, int>(
        {{{16, 16}, 3}, {{7, 5}, 9}, {{32, 4}, 3}, {{18, 17}, 2}, {{64, 2}, 3}, {{3, 64}, 3}}));
    const Style style = all_styles()[GENERATE(0U, 1U)];
    CAPTURE(size.width, size.height, style.name);
    FruitGame game(DealOptions{all_rules()[style.packs_rows ? 0 : 2], style, size, kinds, Method::Random, 3});
    for (Random random(16); !game.outcome().over; game.play(random_move(game.board(), random))) {
        if (game.moves().size() % 4 != 0) continue;
        const std::vector<Rows> plain = plain_children(game);
        for (const Path path : {Path::Portable, Path::Avx2, Path::Fastest})
            REQUIRE(fast_children(game, path) == plain);
    }
}

TEST_CASE("On small boards the search agrees with brute force, and says that it is proven") {
    Random random(17);
    for (int round = 0; round < 56; ++round) {
        const FruitGame game(DealOptions{all_rules().begin()[round % 7],
                                         all_styles().begin()[round / 7 % 2],
                                         {random.between(3, 5), random.between(2, 4)},
                                         random.between(2, 4),
                                         Method::Random,
                                         random.next()});
        std::map<Rows, Truth> known;
        const Truth truth = brute_force(game, game.board(), known);
        CAPTURE(write_game_file(game));

        const solver::Solution best = solve(game, {.nodes = 200'000});
        REQUIRE(best.proven);
        REQUIRE(best.outcome.score == truth.best_gain);
        const solver::Solution clearing = solve(game, {.goal = Goal::Clear, .nodes = 200'000});
        REQUIRE(clearing.proven);
        REQUIRE(clearing.outcome.cleared == truth.clearable);

        const auto exactly = [&](Goal goal) {
            return solver::solve_exactly(game.position(), game.rules(), game.style(),
                                         {.goal = goal, .nodes = 200'000, .path = Path::Portable})
                .value()
                .outcome;
        };
        REQUIRE(exactly(Goal::Score).score == truth.best_gain);
        REQUIRE(exactly(Goal::Clear).cleared == truth.clearable);

        // With too few nodes it may fail to prove, but never proves what is false.
        const solver::Solution hurried = solve(game, {.nodes = 30});
        REQUIRE((!hurried.proven || hurried.outcome.score == truth.best_gain));
        const solver::Solution hurried_clearing = solve(game, {.goal = Goal::Clear, .nodes = 30});
        REQUIRE((!hurried_clearing.proven || hurried_clearing.outcome.cleared == truth.clearable));
    }
}

TEST_CASE("A board with much fruit and few games is solved exactly, under every rule set") {
    constexpr std::string_view kBoard = "2342261\n1227524\n6144444\n5274142\n7163544\n4616317\n1457416";
    CHECK(solve(game_of(kBoard), {.nodes = 20'000}).outcome.score == 145);
    for (const Rules& rules : all_rules()) {
        CAPTURE(rules.name);
        const FruitGame game = game_of(kBoard, rules.name);
        std::map<Rows, Truth> known;
        const solver::Solution best = solve(game, {.nodes = 20'000});
        CHECK(best.proven);
        CHECK(best.outcome.score == brute_force(game, game.board(), known).best_gain);
    }
}

TEST_CASE("Short runs of the exact search add up to the proof of one long run, even with a full table") {
    const FruitGame game = samegame({6, 6}, 4, 2);
    const solver::Solution whole =
        solver::solve_exactly(game.position(), game.rules(), game.style(), {.nodes = 1'000'000}).value();
    solver::ExactSearch exact(game.board(), game.rules(), false, Path::Fastest, 1U << 16U);
    solver::BeamResult best;
    int runs = 0;
    for (; !best.proven && runs < 100; ++runs) {
        const solver::BeamResult result =
            exact.run({.allowance = {.nodes = whole.nodes / 5}, .floor = best.score}, best.moves);
        if (result.score > best.score) best = result;
        best.proven = result.proven;
    }
    CHECK(runs > 1);
    CHECK(best.proven);
    CHECK(best.score == whole.outcome.score);
}

TEST_CASE("No other ending betters the game found on a large board") {
    const FruitGame game = samegame({15, 15}, 5, GENERATE(1U, 2U, 3U));
    const solver::Solution solution = solve(game, {.nodes = 30'000});
    Position late = game.position();
    for (const Cell move : std::span(solution.moves).first(solution.moves.size() - 5))
        apply(late, game.rules(), game.style(), move);
    std::map<Rows, Truth> known;
    CHECK(late.points + brute_force(game, late.board, known).best_gain == solution.outcome.score);
}

TEST_CASE("However large the budget, the search plans for a few times what it has spent") {
    constexpr std::int64_t kBudget = 1'000'000'000'000;
    for (std::int64_t spent = 1'000'000; spent < kBudget; spent *= 2) {
        CHECK(solver::horizon_of(kBudget, spent) > spent);
        CHECK(solver::horizon_of(kBudget, spent) < 7 * spent);
    }
    CHECK(solver::horizon_of(kBudget, kBudget / 2) == kBudget);
}

TEST_CASE("With a node budget the answer is the same for any threads and on any path") {
    const FruitGame game = GENERATE(0, 1) == 0 ? samegame({10, 10}, 5) : samegame({18, 5}, 4);
    const Goal goal = GENERATE(Goal::Score, Goal::Clear);
    const solver::Solution alone = solve(game, {.goal = goal, .nodes = 30'000});
    const solver::Solution together =
        solve(game, {.goal = goal, .nodes = 30'000, .threads = 3, .path = Path::Portable});
    CHECK(together.moves == alone.moves);
    CHECK(together.nodes == alone.nodes);
}

TEST_CASE("More nodes find a better game, and a large board is not called proven") {
    const FruitGame game = samegame({15, 15}, 5);
    const solver::Solution longer = solve(game, {.nodes = 60'000});
    CHECK(longer.outcome.score > solve(game, {.nodes = 500}).outcome.score + 500);
    CHECK_FALSE(longer.proven);
}

TEST_CASE("A search that is stopped at once still finishes the game") {
    std::stop_source stopped;
    stopped.request_stop();
    CHECK(solve(samegame({40, 33}, 9), {.time = std::chrono::hours(1), .stop = stopped.get_token()})
              .outcome.over);
}

}  // namespace fruitdrop::test
