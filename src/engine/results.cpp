#include "engine/results.hpp"

#include "store/queries.hpp"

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

void classify_old_result(const GameType& type, store::Result& result, std::set<std::string>& helped_boards) {
    store::AttemptInfo& info = result.info;
    info.assisted = info.used_hint;
    try {
        const std::unique_ptr<Game> game = type.read(result.text, {});
        if (info.used_hint) helped_boards.insert(game->board_key());
        info.assisted = helped_boards.contains(game->board_key());
        info.own = !type.is_dealt(*game);
    } catch (const InputError&) {
        info.own = true;
    }
}

store::Chore classifying_old_results(const GameType& type) {
    // A move that is waiting to be saved waits for one batch.
    constexpr int kBatch = 16;
    return [&type, helped_boards = std::make_shared<std::set<std::string>>()](store::Database& database) {
        std::vector<store::Result> batch = store::unclassified_results(database, type.name, kBatch);
        for (store::Result& result : batch) {
            classify_old_result(type, result, *helped_boards);
            store::classify(database, result);
        }
        if (batch.size() == kBatch) return true;
        for (const std::string& key : *helped_boards) store::mark_helped(database, key);
        return false;
    };
}

}  // namespace fruitdrop
