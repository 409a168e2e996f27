#include "engine/autosave.hpp"

#include <algorithm>

#include "store/queries.hpp"

namespace fruitdrop {

std::vector<Attempt> Autosave::load() {
    std::vector<Attempt> attempts;
    for (const store::SavedGame& row : profile_.store().read(store::load_games, type_.name, store::kAll)) {
        try {
            // Another window may be playing this game too. Under a new id, each gets a result of its own.
            attempts.push_back(
                {type_.read(row.text, {}), row.finished ? row.id : new_attempt_id(), row.finished, row.info});
            rows_[attempts.back().id] = row;
        } catch (const InputError&) {
            profile_.add_notice(tr("A saved game could not be read"));
        }
    }
    return attempts;
}

void Autosave::save(const Attempt& attempt) {
    store::SavedGame& row = rows_[attempt.id];
    if (row.id != 0 && row.id != attempt.id) forget(row);
    row = {attempt.id, attempt.game->text(), attempt.finished, attempt.info, type_.name};
    profile_.store().write("game " + std::to_string(row.id), store::save_game, row);
}

void Autosave::keep_only(std::span<const Attempt> kept) {
    std::erase_if(rows_, [&](const auto& entry) {
        const bool dropped = std::ranges::count(kept, entry.first, &Attempt::id) == 0;
        if (dropped) forget(entry.second);
        return dropped;
    });
}

void Autosave::forget(const store::SavedGame& row) {
    profile_.store().write("forget " + std::to_string(row.id), store::forget_game, row);
}

}  // namespace fruitdrop
