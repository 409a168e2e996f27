// Keeps the store's games in step with a session's, without treading on another window's.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/attempt.hpp"
#include "engine/game_type.hpp"
#include "engine/profile.hpp"

namespace fruitdrop {

class Autosave {
public:
    Autosave(Profile& profile, const GameType& type) : profile_(profile), type_(type) {}

    /// Every stored game, oldest first, so that the session chooses among those of all windows which to keep.
    std::vector<Attempt> load();

    // The store writes what these two note at its next commit.
    /// Notes `attempt` as the game last played.
    void save(const Attempt& attempt);
    /// Notes that every game that is not among `kept` can go.
    void keep_only(std::span<const Attempt> kept);

private:
    void forget(const store::SavedGame& row);

    Profile& profile_;
    const GameType& type_;
    /// The row that holds each attempt, by the attempt's id.
    std::map<std::int64_t, store::SavedGame> rows_;
};

}  // namespace fruitdrop
