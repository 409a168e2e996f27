// Stores many finished games, all in the default table, which is the costliest case for the scores screen,
// and many unfinished ones.
#include <iostream>

#include "base/strings.hpp"
#include "core/random.hpp"
#include "engine/results.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "games/fruitdrop/type.hpp"
#include "store/database_file.hpp"
#include "store/game_queries.hpp"
#include "store/queries.hpp"

namespace fruitdrop::bench {
namespace {

void fill(store::Database& database, std::uint64_t count) {
    Random random(1);
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        FruitGame game(DealOptions{.seed = seed});
        const Size size = game.board().size();
        while (!game.is_over())
            game.play({random.between(0, size.width - 1), random.between(0, size.height - 1)});
        const Attempt attempt{.game = std::make_unique<FruitGame>(game),
                              .info = {.played_on = "2026-01-01", .milliseconds = 90'000, .own = false}};
        store::save_result(database, result_of(fruit_drop_type(), attempt));
        store::mark_played(database, game.board_key());
    }
}

void add_unfinished(store::Database& database, std::uint64_t count) {
    Random random(2);
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        FruitGame game(DealOptions{.seed = seed});
        const Size size = game.board().size();
        while (game.is_untouched())
            game.play({random.between(0, size.width - 1), random.between(0, size.height - 1)});
        store::save_game(
            database,
            {.id = new_attempt_id(), .text = game.text(), .info = {.played_on = "2026-01-01", .own = false}});
    }
}

}  // namespace
}  // namespace fruitdrop::bench

int main(int argc, char** argv) try {
    const std::span words(argv, static_cast<std::size_t>(argc));
    if (words.size() != 4)
        throw std::invalid_argument("usage: fruitdrop_fill_store FOLDER FINISHED UNFINISHED");
    fruitdrop::store::Database database = fruitdrop::store::open_file(words[1]).writer;
    database.transaction([&] {
        fruitdrop::bench::fill(database, fruitdrop::to_number<std::uint64_t>(words[2]).value());
        fruitdrop::bench::add_unfinished(database, fruitdrop::to_number<std::uint64_t>(words[3]).value());
    });
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
