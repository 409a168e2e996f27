#include "engine/results.hpp"

namespace fruitdrop {

int figure_of(const GameType& type, const Attempt& attempt) {
    if (type.facts.measure != Measure::Seconds) return attempt.game->count();
    return static_cast<int>(attempt.info.milliseconds / 1000);
}

store::Result result_of(const GameType& type, const Attempt& attempt) {
    const Game& game = *attempt.game;
    store::Result result{.attempt = attempt.id,
                         .table = game.table(),
                         .score = as_score(type.facts.measure, figure_of(type, attempt)),
                         .cleared = game.status() == Status::Won,
                         .info = attempt.info,
                         .text = game.text()};
    game.add_details(result);
    return result;
}

}  // namespace fruitdrop
