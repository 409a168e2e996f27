#include "store/game_queries.hpp"

#include <algorithm>

#include "store/attempt_columns.hpp"
#include "store/history_queries.hpp"

namespace fruitdrop::store {
namespace {

constexpr std::string_view kIsPlayed = "(keeping = 0 OR (keeping = 1 AND played_on <> ''))";

template <typename... Values>
std::vector<SavedGame> select_games(Database& database, std::string_view rest, const Values&... values) {
    const auto read = [](Row& row) {
        return SavedGame{row.number(),           row.text(), row.flag(),
                         read_attempt_info(row), row.text(), static_cast<Keeping>(row.integer())};
    };
    return database.list(
        read,
        fmt::format("SELECT id, text, finished, {}, game, keeping FROM games WHERE {}", kAttemptInfo, rest),
        values...);
}

std::int64_t next_recency(Database& database) {
    return database.list(&Row::number, "SELECT max(recency) FROM games").at(0) + 1;
}

}  // namespace

std::vector<SavedGame> load_games(Database& database, const std::string& game, int count) {
    std::vector<SavedGame> games =
        select_games(database, "game = ? AND keeping <= 1 ORDER BY recency DESC LIMIT ?", game, count);
    std::ranges::reverse(games);
    return games;
}

int played_game_count(Database& database) {
    return database.list(&Row::integer, fmt::format("SELECT count(*) FROM games WHERE {}", kIsPlayed)).at(0);
}

std::vector<SavedGame> played_games(Database& database, int first, int count) {
    return select_games(database, fmt::format("{} ORDER BY recency DESC LIMIT ? OFFSET ?", kIsPlayed), count,
                        first);
}

std::vector<SavedGame> unfinished_tries(Database& database, const std::string& game, const std::string& daily,
                                        int level) {
    return select_games(database,
                        "game = ? AND daily = ? AND puzzle = ? AND keeping = 0 ORDER BY recency DESC", game,
                        daily, level);
}

std::vector<SavedGame> tries_at_board(Database& database, const std::string& game, const std::string& start,
                                      const std::string& board) {
    constexpr std::string_view kOnBoard = "game = ?1 AND substr(text, 1, length(?2)) = ?2";
    std::vector<SavedGame> tries = select_games(
        database, fmt::format("{} AND keeping <> 2 ORDER BY keeping = 3, recency DESC", kOnBoard), game,
        start);
    // Looking through the results takes time, and a board that was never played has none.
    if (!was_played(database, board)) return tries;
    database.for_each(
        [&](Row& row) {
            tries.push_back({0, row.text(), true, read_attempt_info(row), game, Keeping::Spare});
        },
        fmt::format("SELECT text, {} FROM results NOT INDEXED WHERE {} ORDER BY number DESC", kAttemptInfo,
                    kOnBoard),
        game, start);
    return tries;
}

void save_game(Database& database, const SavedGame& game) {
    replace_attempt(database, "games", game.info, "recency, id, text, finished, game, keeping",
                    next_recency(database), game.id, game.text, game.finished, game.game,
                    static_cast<int>(game.keeping));
}

void touch_game(Database& database, const SavedGame& game) {
    database.run(
        "UPDATE games SET recency = ?, milliseconds = max(milliseconds, ?) WHERE id = ? AND text = ?",
        next_recency(database), game.info.milliseconds, game.id, game.text);
}

void forget_game(Database& database, const SavedGame& game) {
    database.run("DELETE FROM games WHERE id = ? AND text = ?", game.id, game.text);
}

void mark_unreadable(Database& database, const SavedGame& game) {
    database.run("UPDATE games SET keeping = ? WHERE id = ?", static_cast<int>(Keeping::Unreadable), game.id);
}

void delete_game(Database& database, std::int64_t id) {
    database.run("DELETE FROM games WHERE id = ?", id);
}

}  // namespace fruitdrop::store
