#include "games/fruitdrop/fruit_drop_filing.hpp"

#include "base/join.hpp"
#include "engine/seeds.hpp"
#include "games/fruitdrop/game_source.hpp"
#include "games/fruitdrop/grid.hpp"

namespace fruitdrop {

DealOptions options_after(std::span<const Attempt> attempts) {
    const auto last = std::find_if(attempts.rbegin(), attempts.rend(),
                                   [](const Attempt& attempt) { return attempt.how.puzzle == 0; });
    return last != attempts.rend() ? options_like(last->game) : DealOptions{.seed = fresh_seed()};
}

Game Filing<Game>::read(std::string_view text) {
    return read_game(text);
}

std::string Filing<Game>::write(const Game& game) {
    return write_game_file(game);
}

std::string Filing<Game>::board_key(const Game& game) {
    return join(write_grid(game.start().board), "/");
}

store::Table Filing<Game>::table_of(const Game& game) {
    return {std::string(game.rules().name), std::string(game.style().name), game.board().width(),
            game.board().height(), game.kinds()};
}

std::optional<store::Result> Filing<Game>::result_of(const Attempt& attempt) {
    const Game& game = attempt.game;
    const Outcome outcome = game.outcome();
    if (!outcome.over || attempt.how.puzzle != 0) return std::nullopt;
    return store::Result{attempt.id,   table_of(game),  outcome.score, game.largest_group(),
                         outcome.left, outcome.cleared, attempt.how,   write(game)};
}

}  // namespace fruitdrop
