#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "play/attempt.hpp"

namespace fruitdrop {

/// The best finish of each attempt since the window opened.
class Records {
public:
    void note(const Attempt& attempt) {
        const Outcome outcome = attempt.game.outcome();
        if (!outcome.over) return;
        int& best = tables_[table_of(attempt.game)].try_emplace(attempt.id, outcome.score).first->second;
        best = std::max(best, outcome.score);
    }

    /// The best score on boards like `game`'s, leaving out the attempt `except`.
    [[nodiscard]] std::optional<int> best(const Game& game, std::int64_t except = 0) const {
        std::optional<int> best;
        const auto table = tables_.find(table_of(game));
        if (table == tables_.end()) return best;
        for (const auto& [id, score] : table->second) {
            if (id != except) best = std::max(best.value_or(score), score);
        }
        return best;
    }

private:
    using Table = std::tuple<std::string_view, std::string_view, Size, int>;

    static Table table_of(const Game& game) {
        return {game.rules().name, game.style().name, game.board().size(), game.kinds()};
    }

    std::map<Table, std::map<std::int64_t, int>> tables_;
};

}  // namespace fruitdrop
