#include "play/attempt.hpp"

#include <fmt/format.h>

#include <limits>
#include <random>

#include "formats/game_file.hpp"
#include "formats/grid.hpp"

namespace fruitdrop {

std::int64_t new_attempt_id() {
    std::random_device device;
    return std::uniform_int_distribution<std::int64_t>(1, std::numeric_limits<std::int64_t>::max())(device);
}

std::string board_key(const Game& game) {
    return fmt::format("{}", fmt::join(write_grid(game.start().board), "/"));
}

store::Table table_of(const Game& game) {
    return {std::string(game.rules().name), std::string(game.style().name), game.board().width(),
            game.board().height(), game.kinds()};
}

store::SavedGame saved_form(const Attempt& attempt) {
    return {attempt.id, write_game_file(attempt.game), attempt.finished, attempt.how};
}

store::Result result_of(const Attempt& attempt) {
    const Game& game = attempt.game;
    const Outcome outcome = game.outcome();
    return {attempt.id,   table_of(game),  outcome.score, game.largest_group(),
            outcome.left, outcome.cleared, attempt.how,   write_game_file(game)};
}

}  // namespace fruitdrop
