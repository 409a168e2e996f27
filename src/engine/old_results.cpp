#include "engine/old_results.hpp"

#include "store/queries.hpp"

namespace fruitdrop {

std::optional<std::string> classify_old_result(const GameType& type, store::Result& result,
                                               std::set<std::string>& helped_boards) {
    store::AttemptInfo& info = result.info;
    info.assisted = info.used_hint;
    try {
        const std::unique_ptr<Game> game = type.read(result.text, {});
        const bool is_first_help = info.used_hint && helped_boards.insert(game->board_key()).second;
        info.assisted = helped_boards.contains(game->board_key());
        info.own = !type.is_dealt(*game);
        if (is_first_help) return game->board_key();
    } catch (const InputError&) {
        info.own = true;
    }
    return std::nullopt;
}

std::set<std::string> boards_hinted_earlier(store::Database& database, const GameType& type) {
    std::set<std::string> boards;
    for (store::Result& result : store::hinted_before_unclassified(database, type.name))
        classify_old_result(type, result, boards);
    return boards;
}

store::Chore classifying_old_results(const GameType& type) {
    // Batches are small, because saving a move has to wait for the batch in progress.
    constexpr int kBatch = 16;
    return [&type, helped_boards =
                       std::make_shared<std::optional<std::set<std::string>>>()](store::Database& database) {
        std::optional<std::set<std::string>>& boards = *helped_boards;
        if (!boards) boards = boards_hinted_earlier(database, type);
        std::vector<store::Result> batch;
        database.transaction([&] {
            batch = store::unclassified_results(database, type.name, kBatch);
            for (store::Result& result : batch) {
                // The window may close before the next batch, so the board is marked in this transaction.
                if (const auto helped = classify_old_result(type, result, *boards))
                    store::mark_helped(database, *helped);
                store::classify(database, result);
            }
        });
        return batch.size() == kBatch;
    };
}

}  // namespace fruitdrop
