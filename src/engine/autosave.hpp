// Keeps the store's games in step with a session's, without treading on another window's.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "base/errors.hpp"
#include "engine/attempt.hpp"
#include "store/queries.hpp"
#include "store/store.hpp"

namespace fruitdrop {

template <typename AnyGame>
class Autosave {
    using Attempt = AttemptAt<AnyGame>;
    using Files = Filing<AnyGame>;

public:
    explicit Autosave(store::Store& store) : store_(store) {}

    /// Every stored game, oldest first, so that the session chooses among those of all windows which to keep.
    /// Counts those that cannot be read in `unreadable`.
    std::vector<Attempt> load(int& unreadable) {
        std::vector<Attempt> attempts;
        for (const store::SavedGame& row : store_.read(store::load_games, Files::kName, store::kAll)) {
            try {
                // Another window may be playing this game too. Under a new id, each gets a result of its own.
                attempts.push_back(
                    {Files::read(row.text), row.finished ? row.id : new_attempt_id(), row.finished, row.how});
                rows_[attempts.back().id] = row;
            } catch (const InputError&) {
                ++unreadable;
            }
        }
        return attempts;
    }

    /// Notes `attempt` as the game last played, for the store's next commit.
    void save(const Attempt& attempt) {
        store::SavedGame& row = rows_[attempt.id];
        if (row.id != 0 && row.id != attempt.id) forget(row);
        row = {attempt.id, Files::write(attempt.game), attempt.finished, attempt.how, Files::kName};
        store_.write("game " + std::to_string(row.id), store::save_game, row);
    }

    /// Notes that every game not among `kept` can go.
    void keep_only(std::span<const Attempt> kept) {
        std::erase_if(rows_, [&](const auto& entry) {
            const bool dropped = std::ranges::count(kept, entry.first, &Attempt::id) == 0;
            if (dropped) forget(entry.second);
            return dropped;
        });
    }

private:
    void forget(const store::SavedGame& row) {
        store_.write("forget " + std::to_string(row.id), store::forget_game, row);
    }

    store::Store& store_;
    /// The row that holds each attempt, by the attempt's id.
    std::map<std::int64_t, store::SavedGame> rows_;
};

}  // namespace fruitdrop
