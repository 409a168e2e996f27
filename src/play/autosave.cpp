#include "play/autosave.hpp"

#include <algorithm>

#include "formats/errors.hpp"
#include "formats/game_source.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

std::vector<Attempt> Autosave::load(int count, int& unreadable) {
    std::vector<Attempt> attempts;
    for (const store::SavedGame& row : store_.read(store::load_games, count)) {
        try {
            // Another window may be playing this game too. Under a new id, each gets a result of its own.
            attempts.push_back(
                {read_game(row.text), row.finished ? row.id : new_attempt_id(), row.finished, row.how});
            rows_[attempts.back().id] = row;
        } catch (const InputError&) {
            ++unreadable;
        }
    }
    return attempts;
}

void Autosave::save(const Attempt& attempt) {
    store::SavedGame& row = rows_[attempt.id];
    if (row.id != 0 && row.id != attempt.id) forget(row);
    row = saved_form(attempt);
    store_.write("game " + std::to_string(row.id), store::save_game, row);
}

void Autosave::keep_only(std::span<const Attempt> kept) {
    std::erase_if(rows_, [&](const auto& entry) {
        const bool dropped = std::ranges::count(kept, entry.first, &Attempt::id) == 0;
        if (dropped) forget(entry.second);
        return dropped;
    });
}

void Autosave::forget(const store::SavedGame& row) {
    store_.write("forget " + std::to_string(row.id), store::forget_game, row);
}

}  // namespace fruitdrop
