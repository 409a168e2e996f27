#include "engine/autosave.hpp"

#include <algorithm>

#include "store/game_queries.hpp"

namespace fruitdrop {

namespace {

store::Keeping keeping_of(const Attempt& attempt) {
    return attempt.is_disposable ? store::Keeping::Spare : store::Keeping::Unfinished;
}

/// Whether the player has done no more than look at the game since it was stored as `row`.
bool is_unchanged(const Attempt& attempt, const store::SavedGame& row) {
    store::AttemptInfo info = row.info;
    info.milliseconds = attempt.info.milliseconds;
    info.par = attempt.info.par;
    info.star_marks = attempt.info.star_marks;
    return info == attempt.info && row.keeping == keeping_of(attempt) && row.text == attempt.game->text();
}

}  // namespace

std::vector<Attempt> Autosave::load(int count) {
    std::vector<Attempt> attempts;
    for (const store::SavedGame& row : profile_.store().read(store::load_games, type_.name, count)) {
        if (std::optional<Attempt> attempt = adopt(row)) attempts.push_back(std::move(*attempt));
    }
    return attempts;
}

std::optional<Attempt> Autosave::adopt(const store::SavedGame& row) try {
    // Another window may be playing this game too. Under a new id, each gets a result of its own.
    Attempt attempt{type_.read(row.text, {}), row.finished ? row.id : new_attempt_id(), row.finished,
                    row.info};
    attempt.is_disposable =
        row.keeping == store::Keeping::Spare || attempt.game->is_untouched() || attempt.game->is_over();
    (rows_[attempt.id] = row).keeping = keeping_of(attempt);
    return attempt;
} catch (const InputError&) {
    profile_.add_notice(tr("A saved game could not be read, and has been set aside"));
    profile_.store().write("", store::mark_unreadable, row);
    profile_.store().commit();
    return std::nullopt;
}

bool Autosave::is_stored_as(const Attempt& attempt, std::int64_t row_id) const {
    return attempt.id == row_id || (rows_.contains(attempt.id) && rows_.at(attempt.id).id == row_id);
}

void Autosave::save(const Attempt& attempt) {
    const auto stored = rows_.find(attempt.id);
    if (stored == rows_.end() || !is_unchanged(attempt, stored->second)) return save_whole(attempt);
    // A window that has only looked at a game must not bring back a copy that another window has played past.
    store::SavedGame& row = stored->second;
    row.info.milliseconds = attempt.info.milliseconds;
    profile_.store().write("clock " + std::to_string(row.id), store::touch_game, row);
}

void Autosave::save_whole(const Attempt& attempt) {
    store::SavedGame& row = rows_[attempt.id];
    if (row.id != 0 && row.id != attempt.id) forget(row);
    row = {attempt.id, attempt.game->text(), attempt.finished, attempt.info, type_.name, keeping_of(attempt)};
    profile_.store().write("game " + std::to_string(row.id), store::save_game, row);
}

void Autosave::keep_only(std::span<const Attempt> kept) {
    std::erase_if(rows_, [&](const auto& entry) {
        const bool is_gone = std::ranges::count(kept, entry.first, &Attempt::id) == 0;
        if (is_gone && entry.second.keeping == store::Keeping::Spare) forget(entry.second);
        return is_gone;
    });
}

void Autosave::forget(const store::SavedGame& row) {
    profile_.store().write("forget " + std::to_string(row.id), store::forget_game, row);
}

}  // namespace fruitdrop
