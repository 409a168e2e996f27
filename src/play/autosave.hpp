// Keeps the store's games in step with a session's, without treading on another window's.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "play/attempt.hpp"
#include "store/store.hpp"

namespace fruitdrop {

class Autosave {
public:
    explicit Autosave(store::Store& store) : store_(store) {}

    /// The latest `count` games, oldest first. Counts those that cannot be read in `unreadable`.
    std::vector<Attempt> load(int count, int& unreadable);

    /// Notes `attempt` as the game last played, for the store's next commit.
    void save(const Attempt& attempt);

    /// Notes that every game not among `kept` can go.
    void keep_only(std::span<const Attempt> kept);

private:
    void forget(const store::SavedGame& row);

    store::Store& store_;
    /// The row that holds each attempt, by the attempt's id.
    std::map<std::int64_t, store::SavedGame> rows_;
};

}  // namespace fruitdrop
