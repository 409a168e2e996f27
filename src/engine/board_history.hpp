// Remembers which boards a player has played, has had help with, and has seen on their day. A new fact shows
// in the answers at once, although the store may not have written it yet.
#pragma once

#include <set>

#include "engine/game.hpp"
#include "store/history_queries.hpp"
#include "store/store.hpp"

namespace fruitdrop {

class BoardHistory {
public:
    explicit BoardHistory(store::Store& store) : store_(store) {}

    bool was_played(const Game& game) { return holds("played", store::was_played, game.board_key()); }
    void mark_played(const Game& game) { note("played", store::mark_played, game.board_key()); }

    bool was_helped(const Game& game) {
        return holds("helped", store::was_helped, game.board_key()) ||
               (!game.answer_key().empty() && holds("helped", store::was_helped, game.answer_key()));
    }
    /// Records that the player has had help. `key` is a game's board_key() or answer_key().
    void mark_helped(const std::string& key) { note("helped", store::mark_helped, key); }

    bool was_seen(const std::string& game, const std::string& daily) {
        return holds("seen", store::was_seen, game, daily);
    }
    void mark_seen(const std::string& game, const std::string& daily) {
        note("seen", store::mark_seen, game, daily);
    }

private:
    template <typename Query, typename... Keys>
    bool holds(const std::string& fact, Query query, const Keys&... keys) {
        return noted_.contains((fact + ... + (" " + keys))) || store_.read(query, keys...);
    }

    template <typename Query, typename... Keys>
    void note(const std::string& fact, Query query, const Keys&... keys) {
        if (noted_.insert((fact + ... + (" " + keys))).second) store_.write("", query, keys...);
    }

    store::Store& store_;
    std::set<std::string> noted_;
};

}  // namespace fruitdrop
