#include "engine/session.hpp"

#include <algorithm>

#include "engine/help.hpp"
#include "engine/kept_files.hpp"
#include "engine/old_results.hpp"
#include "engine/results.hpp"
#include "store/game_queries.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

Session::Session(Profile& profile, const GameType& type, std::unique_ptr<Game> game)
    : profile_(profile), type_(type), autosave_(profile, type), seen_(profile.store().revision()) {
    for (Attempt& stored : autosave_.load(RecentGames::kKept)) {
        if (!stored.info.own) update_marks(stored);
        recent_.add(std::move(stored));
    }
    if (!attempts().empty()) {
        track_goals();
        for (const std::string& move : profile.moves_in_flight().beyond(type, this->game())) play(move);
    }
    // A finished level stays, since it leads on to the next.
    if (!game && (attempts().empty() || (is_over() && level() == nullptr))) game = next_deal();
    if (game) {
        open(std::move(game));
    } else {
        saved({Change::Type::Opened});
    }
    if (!profile.store().read(store::unclassified_results, type.name, 1).empty())
        profile.store().add_chore(classifying_old_results(type));
}

Session::~Session() {
    // The clock has run on since the last move was saved.
    if (is_on_the_clock()) save();
}

const Game* Session::model_game() const {
    for (std::size_t index = std::min(recent_.index() + 1, attempts().size()); index-- > 0;) {
        if (attempts()[index].info.level == 0 && attempts()[index].info.daily.empty())
            return attempts()[index].game.get();
    }
    return nullptr;
}

Variant Session::model_variant() const {
    const Game* model = model_game();
    return spelled_out(model != nullptr ? model->origin().variant : type_.facts.first_variant, type_.options);
}

const Level* Session::level() const {
    const std::optional<LevelPlace> place = level_place();
    return place ? &level_at(type_.chapters(), *place) : nullptr;
}

int Session::goals_met() const {
    return static_cast<int>(std::ranges::count_if(progress_, &GoalProgress::is_met));
}

bool Session::is_over() const {
    return goals_.empty() ? game().is_over() : std::ranges::none_of(progress_, &GoalProgress::is_open);
}

std::optional<int> Session::stars() const {
    if (level() != nullptr) return goals_met();
    if (!goals_.empty() || !info().star_marks) return std::nullopt;
    return stars_for(figure(), *info().star_marks);
}

void Session::track_goals() {
    goals_.clear();
    if (const std::optional<Goal> goal = game().goal()) goals_ = {*goal};
    if (const Level* played = level()) goals_ = played->goals;
    progress_.clear();
    for (const Goal& goal : goals_) progress_.push_back(game().progress_to(goal));
}

int Session::figure() const {
    return figure_of(type_, attempt());
}

store::Table Session::table() const {
    store::Table table = game().table();
    table.own = info().own.value();
    return table;
}

/// Where time is the score, the thinking before the first move counts too.
bool Session::is_on_the_clock() const {
    return (is_timed() || !info().played_on.empty()) && !game().is_over() && !is_over();
}

store::LevelStars Session::level_stars() const {
    if (info().assisted) return {.assisted = goals_met()};
    return {.unassisted = goals_met(), .crown = goals_met() == kMostStars && !info().used_undo};
}

std::optional<Change> Session::play(std::string_view move) {
    const auto standing = static_cast<int>(game().move_count());
    if (is_over() || !recent_.current().game->play_word(move)) return std::nullopt;
    recent_.make_current_latest();
    store::AttemptInfo& info = recent_.current().info;
    if (!has_begun(info)) note_beginning();
    if (info.played_on.empty()) info.played_on = date_text(profile_.today());
    info.given_moves = std::min(info.given_moves, standing);
    note_on_screen();
    return after_move();
}

std::optional<Change> Session::undo(Reach reach) {
    if (!type_.facts.has_undo || !can_undo()) return std::nullopt;
    if (game().move_count() > 0) return rewind(game().move_count() - 1);
    return reach == Reach::AnyGame ? return_to_earlier_game() : std::nullopt;
}

std::optional<Change> Session::redo(Reach reach) {
    if (recent_.has_later() && (just_went_back_ || game().undone_count() == 0))
        return reach == Reach::AnyGame ? go_to(recent_.index() + 1) : std::nullopt;
    if (game().undone_count() == 0 || is_over()) return std::nullopt;
    recent_.current().game->seek(game().move_count() + 1);
    return after_move();
}

Change Session::rewind(std::size_t moves) {
    recent_.current().game->seek(moves);
    recent_.current().info.used_undo = true;
    return saved({Change::Type::Undone});
}

Change Session::open(std::unique_ptr<Game> game) {
    if (game->origin().source) keep_file(profile_, type_, *game->origin().source);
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

/// `game` is a file of the player's own, from the try `own`.
Change Session::go_on_with(const store::SavedGame& own, std::unique_ptr<Game> game) {
    const bool is_kept = own.id != 0 && own.keeping != store::Keeping::SavedAsFile;
    if (is_kept && (type_.facts.has_undo || own.text == game->text())) {
        resume(own);
        if (game->move_count() < this->game().move_count()) rewind(game->move_count());
        recent_.current().game->seek(game->move_count());
        return saved({Change::Type::Opened});
    }
    // That try has since ended or gone another way, so this is one more at its board.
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
    if (game().move_count() == 0) return std::nullopt;
    recent_.current().is_spare = true;
    autosave_.save(attempt());
    return try_again(game(), info());
}

Change Session::deal_another() {
    return open(next_deal());
}

Change Session::play_level(int id) {
    if (info().level == id && !is_over()) return saved({Change::Type::Opened});
    const Level& level = level_at(type_.chapters(), find_level(type_.chapters(), id).value());
    return resume_or_begin(type_.read(level.board, {}), {.level = id, .own = false});
}

Change Session::play_daily(Date date, const Variant& played) {
    return resume_or_begin(type_.deal(daily_variant(type_, played), daily_seed(date)),
                           {.daily = date_text(date), .own = false});
}

/// Goes on with the latest unfinished try at `game` as the daily board or the level that `like` names.
Change Session::resume_or_begin(std::unique_ptr<Game> game, const store::AttemptInfo& like) {
    const std::string start = game->text();
    for (std::size_t index = attempts().size(); index-- > 0;) {
        const Attempt& kept = attempts()[index];
        if (kept.info.daily != like.daily || kept.info.level != like.level ||
            !kept.game->text().starts_with(start) || (kept.is_spare && !kept.game->is_untouched()))
            continue;
        go_to(index);
        // Database 4 did not store that a level was over.
        if (!is_over()) return saved({Change::Type::Opened});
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
    return adopted ? std::optional(take_in_hand(std::move(*adopted))) : std::nullopt;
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
    // The stars of an earlier try are safe from any help in this one.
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
    return take_in_hand({.game = std::move(game), .info = std::move(info)});
}

Change Session::take_in_hand(Attempt attempt) {
    if (!attempts().empty() && recent_.current().info.milliseconds > 0) autosave_.save(recent_.current());
    if (!attempt.is_spare || attempt.game->is_untouched()) update_marks(attempt);
    recent_.add(std::move(attempt));
    return saved({Change::Type::Opened});
}

std::optional<Change> Session::go_to(std::size_t index) {
    if (index == recent_.index()) return std::nullopt;
    if (is_on_the_clock()) autosave_.save(attempt());
    const bool back = index < recent_.index();
    recent_.go_to(index);
    return saved({back ? Change::Type::WentBack : Change::Type::WentForward});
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

Change Session::after_move() {
    // Someone who has made no move of their own is only looking through another's game.
    const bool is_own_play = !info().played_on.empty();
    track_goals();
    if (is_own_play && info().level != 0) record_level();
    const bool finishes = is_own_play && info().level == 0 && game().is_over();
    return saved({.type = Change::Type::Moved, .new_best = finishes && record_finish()});
}

/// A star is stored as soon as it is won, so that leaving the level early loses none.
void Session::record_level() {
    if (goals_met() > 0) profile_.store().write("", store::win_stars, info().level, level_stars());
    if (is_over()) profile_.store().write("", store::settle_open_stars, info().level);
}

/// Returns whether the result is a new best.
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
    // A try that is over was played without this help.
    if (!is_over()) update_marks(recent_.current());
    save();
}

void Session::note_on_screen() {
    if (info().daily.empty() || info().daily != date_text(profile_.today())) return;
    profile_.boards().mark_seen(type_.name, info().daily);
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

void Session::keep_up_with_store() {
    const store::Revision now = profile_.store().revision();
    if (now == seen_) return;
    if (std::exchange(seen_, now).file != now.file) {
        for (const Attempt& each : attempts()) autosave_.save_whole(each);
        save();
    }
    raise_best_to(look_up_best());
}

Change Session::saved(Change change) {
    just_went_back_ = change.type == Change::Type::WentBack;
    if (change.type != Change::Type::Moved) track_goals();
    if (change.type != Change::Type::Moved && !is_over()) update_marks(recent_.current());
    if (!change.is_within_game()) best_ = look_up_best();
    // A game that was restarted stays spare until it is played again.
    bool& is_spare = recent_.current().is_spare;
    is_spare = game().is_untouched() || is_over() || (is_spare && !change.is_within_game());
    change.is_within_game() ? profile_.moves_in_flight().note(type_, game())
                            : profile_.moves_in_flight().clear();
    save();
    return change;
}

void Session::save() {
    autosave_.save(attempt());
    autosave_.keep_only(attempts());
    profile_.store().commit();
}

std::optional<store::Standing> Session::look_up_best(std::int64_t except) {
    return profile_.store().read(store::first_standing, table(), best_first(type_.facts.measure), except);
}

/// Returns whether the best rose.
bool Session::raise_best_to(const std::optional<store::Standing>& standing) {
    const bool rises = standing && (!best_ || ranks_above(type_.facts.measure, *standing, *best_));
    if (rises) best_ = standing;
    return rises;
}

}  // namespace fruitdrop
