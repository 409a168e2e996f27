// The part of Session that records a try's marks, clock, stars and result. "Help and records" in
// docs/player/playing.md has the rules.
#include <utility>

#include "engine/own_levels.hpp"
#include "engine/results.hpp"
#include "engine/session.hpp"
#include "store/game_queries.hpp"

namespace fruitdrop {

store::LevelStars Session::level_stars() const {
    if (info().assisted) return {.assisted = goals_met()};
    return {.unassisted = goals_met(), .crown = goals_met() == kMostStars && !info().used_undo};
}

/// A timed board can be solved in the head, so a good look at it begins a try as a move does.
bool Session::has_begun(const store::AttemptInfo& tried) const {
    constexpr std::int64_t kLongestGlance = 10'000;
    return !tried.played_on.empty() || (is_timed() && tried.milliseconds > kLongestGlance);
}

void Session::note_beginning() {
    recent_.current().info.played_before |= profile_.boards().was_played(game());
    profile_.boards().mark_played(game());
    // An earlier try's clock stands still during this one, so its time would no longer be a first try's.
    for (Attempt& other : recent_.all()) {
        if (!is_timed() || &other == &attempt() || other.finished ||
            other.game->board_key() != game().board_key())
            continue;
        other.info.played_before = true;
        autosave_.save(other);
    }
}

/// Brings the marks of a try that is going on up to date with all that has happened on its board.
void Session::update_marks(Attempt& attempt) {
    store::AttemptInfo& info = attempt.info;
    if (!info.own) info.own = info.level == 0 && !type_.is_dealt(*attempt.game);
    if (is_timed() && !has_begun(info)) info.played_before |= profile_.boards().was_played(*attempt.game);
    if (info.assisted) return;
    info.assisted = info.used_hint || (info.level == 0 && profile_.boards().was_helped(*attempt.game));
    if (info.assisted && info.level != 0) profile_.store().write("", store::hollow_open_stars, info.level);
}

/// A star is stored as soon as it is won, so that leaving the level early loses none.
void Session::record_level() {
    if (info().level == kTestedLevel) return;
    if (goals_met() > 0) profile_.store().write("", store::win_stars, info().level, level_stars());
    if (is_over()) profile_.store().write("", store::settle_open_stars, info().level);
}

/// Stores the result of the finished game, and returns whether it is a new best.
bool Session::record_finish() {
    update_marks(recent_.current());
    recent_.current().finished = true;
    const store::Result result = result_of(type_, attempt());
    const std::optional<store::Standing> best_of_others = look_up_best(attempt().id);
    profile_.store().write("", store::save_result, result);
    if (info().assisted || (is_timed() && info().played_before)) return false;
    return raise_best_to(result.standing()) && best_of_others &&
           ranks_above(type_.facts.measure, result.standing(), *best_of_others);
}

void Session::note_help() {
    if (std::exchange(recent_.current().info.used_hint, true)) return;
    profile_.boards().mark_helped(game().board_key());
    // Help that comes after a try is over does not mark that try.
    if (!is_over()) update_marks(recent_.current());
    save();
}

void Session::note_on_screen() {
    const std::string today = date_text(profile_.today());
    const bool is_puzzle = date_of_puzzle(info().level) == profile_.today();
    if (info().daily != today && !is_puzzle) return;
    profile_.boards().mark_seen(is_puzzle ? store::kDailyPuzzle : type_.name, today);
    profile_.store().commit();
}

void Session::note_saved_as_file() {
    const store::SavedGame file{new_attempt_id(), game().text(), true,
                                info(),           type_.name,    store::Keeping::SavedAsFile};
    profile_.store().write("", store::save_game, file);
    profile_.store().commit();
}

void Session::note_par(int par, const std::optional<store::StarMarks>& marks) {
    store::AttemptInfo& info = recent_.current().info;
    if (info.par == par && info.star_marks == marks) return;
    info.par = par;
    info.star_marks = marks;
    if (!attempt().finished) return;
    profile_.store().write(fmt::format("par {}", attempt().id), store::add_par, attempt().id, par);
    if (marks)
        profile_.store().write(fmt::format("marks {}", attempt().id), store::add_star_marks, attempt().id,
                               *marks);
    profile_.store().commit();
}

void Session::add_time(std::chrono::milliseconds time) {
    if (!is_on_the_clock()) return;
    const bool had_begun = has_begun(info());
    recent_.current().info.milliseconds += time.count();
    if (had_begun || !has_begun(info())) return;
    note_beginning();
    save();
}

std::optional<store::Standing> Session::look_up_best(std::int64_t except) {
    return profile_.store().read(store::first_standing, table(), best_first(type_.facts.measure), except);
}

/// Makes `standing` the best result if it ranks above the present best, and returns whether it did.
bool Session::raise_best_to(const std::optional<store::Standing>& standing) {
    const bool rises = standing && (!best_ || ranks_above(type_.facts.measure, *standing, *best_));
    if (rises) best_ = standing;
    return rises;
}

}  // namespace fruitdrop
