// The part of Session that switches to another try: a new one, a recent one or a stored one.
#include <algorithm>

#include "engine/help.hpp"
#include "engine/kept_files.hpp"
#include "engine/own_levels.hpp"
#include "engine/session.hpp"
#include "store/game_queries.hpp"

namespace fruitdrop {

Change Session::open(std::unique_ptr<Game> game) {
    if (game->origin().source) keep_file(profile_, type_, *game->origin().source);
    if (game->is_untouched() && !game->level_info().goals.empty()) {
        if (const std::optional<Date> date = type_.puzzle_date(*game, profile_.today()))
            return play_puzzle(*date);
        const int id = put_on_shelf(profile_, type_, *game, Provenance::Received);
        return resume_or_begin(std::move(game), {.level = id, .own = false});
    }
    store::AttemptInfo info = game->marks();
    info.daily = daily_board_date(type_, *game, profile_.today());
    if (const std::optional<Challenge> challenge = game->challenge())
        return begin(game->fresh_copy(),
                     {.daily = info.daily, .challenge = challenge->code, .to_beat = game->count()});
    if (const std::optional<store::SavedGame> own = find_own_try(profile_, type_, *game))
        return go_on_with(*own, std::move(game));
    info.given_moves = static_cast<int>(game->move_count() + game->undone_count());
    info.played_before |= info.given_moves > 0;
    if (info.given_moves > 0 || info.used_hint || info.assisted)
        profile_.boards().mark_helped(game->board_key());
    return begin(std::move(game), std::move(info));
}

/// Continues the stored try `own`, from which the player once saved `game` as a file.
Change Session::go_on_with(const store::SavedGame& own, std::unique_ptr<Game> game) {
    const bool is_kept = own.id != 0 && own.keeping != store::Keeping::SavedAsFile;
    if (is_kept && (type_.facts.has_undo || own.text == game->text())) {
        resume(own);
        if (game->move_count() < this->game().move_count()) rewind(game->move_count());
        recent_.current().game->seek(game->move_count());
        return finish_change({Change::Type::Opened});
    }
    // The stored try has since ended or taken other moves, so the file starts a new try at the same board.
    store::AttemptInfo info = own.info;
    info.used_undo = true;
    info.played_before = true;
    return begin(std::move(game), std::move(info));
}

Change Session::try_again(const Game& game, const store::AttemptInfo& like) {
    return begin(game.fresh_copy(), {.daily = like.daily,
                                     .level = like.level,
                                     .own = like.own,
                                     .challenge = like.challenge,
                                     .to_beat = like.to_beat});
}

std::optional<Change> Session::restart() {
    if (!can_restart()) return std::nullopt;
    recent_.current().is_disposable = true;
    autosave_.save(attempt());
    return try_again(game(), info());
}

Change Session::deal_another() {
    return open(next_deal());
}

Change Session::play_level(int id) {
    if (info().level == id && !is_over()) return finish_change({Change::Type::Opened});
    return resume_or_begin(type_.read(type_.level(id).board, {}), {.level = id, .own = false});
}

Change Session::play_daily(Date date, const Variant& played) {
    return resume_or_begin(type_.deal(daily_variant(type_, played), daily_seed(date)),
                           {.daily = date_text(date), .own = false});
}

Change Session::play_puzzle(Date date) {
    return resume_or_begin(type_.daily_puzzle(date), {.level = puzzle_id(date), .own = false});
}

Change Session::test_level(std::unique_ptr<Game> level) {
    return add_attempt({.game = std::move(level), .info = {.level = kTestedLevel, .own = false}});
}

/// Goes on with the latest unfinished try at `game` as the daily board or the level that `like` names.
Change Session::resume_or_begin(std::unique_ptr<Game> game, const store::AttemptInfo& like) {
    const std::string start = game->text();
    for (std::size_t index = attempts().size(); index-- > 0;) {
        const Attempt& kept = attempts()[index];
        if (kept.info.daily != like.daily || kept.info.level != like.level ||
            !kept.game->text().starts_with(start) || (kept.is_disposable && !kept.game->is_untouched()))
            continue;
        go_to(index);
        // Version 4 of the database did not store that a level was over, so the game itself is checked.
        if (!is_over()) return finish_change({Change::Type::Opened});
    }
    for (const store::SavedGame& stored :
         profile_.store().read(store::unfinished_tries, type_.name, like.daily, like.level)) {
        const auto is_it = [&](const Attempt& kept) { return autosave_.is_stored_as(kept, stored.id); };
        if (stored.text.starts_with(start) && std::ranges::none_of(attempts(), is_it) && resume(stored) &&
            !is_over())
            return {Change::Type::Opened};
    }
    return begin(std::move(game), like);
}

std::optional<Change> Session::return_to_earlier_game() {
    return has_earlier_game() ? go_to(recent_.index() - 1) : std::nullopt;
}

std::optional<Change> Session::resume(const store::SavedGame& stored) {
    for (std::size_t index = attempts().size(); index-- > 0;) {
        const Attempt& kept = attempts()[index];
        // Another window may have played on since this one read the game.
        if (kept.id == stored.id ||
            (autosave_.is_stored_as(kept, stored.id) && kept.game->text() == stored.text))
            return go_to(index);
    }
    std::optional<Attempt> adopted = autosave_.adopt(stored);
    return adopted ? std::optional(add_attempt(std::move(*adopted))) : std::nullopt;
}

std::optional<Change> Session::discard(std::int64_t stored_id) {
    const auto is_it = [&](const Attempt& kept) { return autosave_.is_stored_as(kept, stored_id); };
    const std::optional<Change> change = is_it(attempt()) ? std::optional(deal_another()) : std::nullopt;
    const auto found = std::ranges::find_if(attempts(), is_it);
    if (found == attempts().end()) return change;
    profile_.store().write("", store::delete_game, found->id);
    recent_.remove(static_cast<std::size_t>(found - attempts().begin()));
    autosave_.keep_only(attempts());
    return change;
}

std::unique_ptr<Game> Session::next_deal() const {
    const Game* model = model_game();
    return model != nullptr ? type_.deal_like(*model, fresh_seed())
                            : type_.deal(model_variant(), fresh_seed());
}

Change Session::begin(std::unique_ptr<Game> game, store::AttemptInfo info) {
    // The stars of an earlier try are made final, so that help in this try cannot take them away.
    if (info.level != 0) profile_.store().write("", store::settle_open_stars, info.level);
    // A timed board that has only been looked at keeps its clock, and so is still a first try.
    const auto looked_at = std::ranges::find_if(attempts(), [&](const Attempt& other) {
        return is_timed() && other.game->is_untouched() && other.game->text() == game->text();
    });
    if (looked_at != attempts().end()) {
        info.milliseconds = looked_at->info.milliseconds;
        info.played_before = looked_at->info.played_before;
        recent_.remove(static_cast<std::size_t>(looked_at - attempts().begin()));
    }
    return add_attempt({.game = std::move(game), .info = std::move(info)});
}

Change Session::add_attempt(Attempt attempt) {
    if (!attempts().empty() && recent_.current().info.milliseconds > 0) autosave_.save(recent_.current());
    if (!attempt.is_disposable || attempt.game->is_untouched()) update_marks(attempt);
    recent_.add(std::move(attempt));
    return finish_change({Change::Type::Opened});
}

std::optional<Change> Session::go_to(std::size_t index) {
    if (index == recent_.index()) return std::nullopt;
    if (is_on_the_clock()) autosave_.save(attempt());
    const bool back = index < recent_.index();
    recent_.go_to(index);
    return finish_change({back ? Change::Type::WentBack : Change::Type::WentForward});
}

}  // namespace fruitdrop
