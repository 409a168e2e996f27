// Saves a session's games to the store, without overwriting the progress made in another window.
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

    /// Loads the `count` games that were saved last, oldest first.
    std::vector<Attempt> load(int count);
    /// Makes an attempt from a stored game. A game that cannot be read is set aside and reported.
    std::optional<Attempt> adopt(const store::SavedGame& row);
    [[nodiscard]] bool is_stored_as(const Attempt& attempt, std::int64_t row_id) const;

    /// Saves `attempt` at the store's next commit. If it has not changed, only its clock is written.
    void save(const Attempt& attempt);
    /// Saves all of `attempt` even if it has not changed, in case the store has lost it.
    void save_whole(const Attempt& attempt);
    /// Stops tracking every game that is not in `kept`, and deletes the disposable ones from the store.
    void keep_only(std::span<const Attempt> kept);

private:
    void forget(const store::SavedGame& row);

    Profile& profile_;
    const GameType& type_;
    /// Maps each attempt's id to the stored row that holds the attempt.
    std::map<std::int64_t, store::SavedGame> rows_;
};

}  // namespace fruitdrop
