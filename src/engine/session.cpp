#include "engine/session.hpp"

#include <algorithm>

#include "engine/kept_files.hpp"
#include "engine/old_results.hpp"
#include "engine/results.hpp"
#include "store/game_queries.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

Session::Session(Profile& profile, const GameType& type, std::unique_ptr<Game> game)
    : profile_(profile), type_(type), autosave_(profile, type), seen_(profile.store().revision()) {
    for (Attempt& stored : autosave_.load(RecentGames::kKept)) {
        if (!stored.info.own) classify(stored);
        recent_.add(std::move(stored));
    }
    if (!attempts().empty()) track_goals();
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
    return (type_.facts.measure == Measure::Seconds || !info().played_on.empty()) &&
           game().status() == Status::Playing && !is_over();
}

std::optional<Change> Session::play(std::string_view move) {
    const bool had_moves = !game().is_untouched();
    if (is_over() || !recent_.current().game->play_word(move)) return std::nullopt;
    recent_.make_current_latest();
    if (info().played_on.empty()) note_first_move(had_moves);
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
    store::AttemptInfo info{.daily = daily_board_date(type_, *game, profile_.today())};
    if (const std::optional<Challenge> challenge = game->challenge()) {
        info.challenge = challenge->code;
        info.to_beat = game->count();
        game = game->fresh_copy();
    }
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
    return take_in_hand({.game = std::move(game), .info = std::move(info)});
}

Change Session::take_in_hand(Attempt attempt) {
    if (!attempts().empty() && is_on_the_clock()) autosave_.save(recent_.current());
    classify(attempt);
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

void Session::classify(Attempt& attempt) {
    store::AttemptInfo& info = attempt.info;
    const std::string key = attempt.game->board_key();
    // The store may not have been told yet of help in a recent game.
    const bool helped_here = std::ranges::any_of(attempts(), [&](const Attempt& other) {
        return other.info.used_hint && other.game->board_key() == key;
    });
    const bool came_with_moves = info.played_on.empty() && !attempt.game->is_untouched();
    info.assisted |=
        info.used_hint || came_with_moves || helped_here || profile_.store().read(store::was_helped, key);
    if (!info.own) info.own = info.level == 0 && !type_.is_dealt(*attempt.game);
}

void Session::note_first_move(bool came_with_moves) {
    const std::string key = game().board_key();
    const bool played_here = std::ranges::any_of(attempts(), [&](const Attempt& other) {
        return !other.info.played_on.empty() && other.game->board_key() == key;
    });
    store::AttemptInfo& info = recent_.current().info;
    info.played_before = came_with_moves || played_here || profile_.store().read(store::was_played, key);
    info.played_on = date_text(profile_.today());
    profile_.store().write("board " + key, store::mark_played, key);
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
    if (goals_met() == 0) return;
    classify(recent_.current());
    store::LevelStars stars;
    (info().assisted ? stars.assisted : stars.unassisted) = goals_met();
    profile_.store().write(fmt::format("level {} {} {}", info().level, stars.unassisted, stars.assisted),
                           store::mark_solved, info().level, stars);
}

/// Returns whether the result is a new best.
bool Session::record_finish() {
    classify(recent_.current());
    recent_.current().finished = true;
    const store::Result result = result_of(type_, attempt());
    const std::optional<store::Standing> best_of_others = look_up_best(attempt().id);
    profile_.store().write(fmt::format("result {} {} {}", attempt().id, result.score, info().assisted),
                           store::save_result, result);
    if (info().assisted) return false;
    return raise_best_to(result.standing()) && best_of_others &&
           ranks_above(type_.facts.measure, result.standing(), *best_of_others);
}

void Session::note_help() {
    store::AttemptInfo& info = recent_.current().info;
    // A result that is already stored was reached without this help.
    info.assisted |= !is_over();
    if (std::exchange(info.used_hint, true)) return;
    profile_.store().write("help " + game().board_key(), store::mark_helped, game().board_key());
    save();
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
    if (is_on_the_clock()) recent_.current().info.milliseconds += time.count();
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
    if (!change.is_within_game()) best_ = look_up_best();
    // A game that was restarted stays spare until it is played again.
    bool& is_spare = recent_.current().is_spare;
    is_spare = game().is_untouched() || is_over() || (is_spare && !change.is_within_game());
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
