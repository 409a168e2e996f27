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

    /// The `count` games that were saved last, oldest first.
    std::vector<Attempt> load(int count);
    /// Takes a stored game into play. One that cannot be read is set aside and reported.
    std::optional<Attempt> adopt(const store::SavedGame& row);
    [[nodiscard]] bool is_stored_as(const Attempt& attempt, std::int64_t row_id) const;

    // The store writes what these note at its next commit.
    /// Notes `attempt` as the game last played.
    void save(const Attempt& attempt);
    /// The same, for a store that may have lost it.
    void save_whole(const Attempt& attempt);
    /// Lets go of every game that is not among `in_hand`. Only a spare one leaves the store.
    void keep_only(std::span<const Attempt> in_hand);

private:
    void forget(const store::SavedGame& row);

    Profile& profile_;
    const GameType& type_;
    /// The row that holds each attempt, by the attempt's id.
    std::map<std::int64_t, store::SavedGame> rows_;
};

}  // namespace fruitdrop
