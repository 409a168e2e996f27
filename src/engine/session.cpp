// The part of Session that plays moves, tracks goals and saves the current game.
#include "engine/session.hpp"

#include <algorithm>

#include "engine/journey_memory.hpp"
#include "engine/old_results.hpp"
#include "engine/results.hpp"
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
    // A finished level stays on screen, since it leads on to the next level.
    if (!game && (attempts().empty() || (is_over() && !is_level()))) game = next_deal();
    if (game) {
        open(std::move(game));
    } else {
        finish_change({Change::Type::Opened});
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
    return with_defaults(model != nullptr ? model->origin().variant : Variant{}, type_.options);
}

const Level* Session::level() const {
    return level_place() ? &type_.level(info().level) : nullptr;
}

const LevelInfo& Session::level_info() const {
    const Level* played = level();
    return played != nullptr ? *played : game().level_info();
}

int Session::goals_met() const {
    return static_cast<int>(std::ranges::count_if(progress_, &GoalProgress::is_met));
}

bool Session::is_over() const {
    return goals().empty() ? game().is_over() : std::ranges::none_of(progress_, &GoalProgress::is_open);
}

std::optional<int> Session::stars() const {
    if (goals().size() == kMostStars) return goals_met();
    if (!goals().empty() || !info().star_marks) return std::nullopt;
    return stars_for(figure(), *info().star_marks);
}

void Session::track_goals() {
    progress_.clear();
    for (const Goal& goal : goals()) progress_.push_back(game().progress_to(goal));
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

std::optional<Change> Session::play(std::string_view move) {
    const auto standing = static_cast<int>(game().move_count());
    if (is_over() || !recent_.current().game->play_word(move)) return std::nullopt;
    recent_.make_current_latest();
    store::AttemptInfo& info = recent_.current().info;
    if (!has_begun(info)) note_beginning();
    if (level_place()) JourneyMemory(profile_, type_.chapters()).begin();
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
    return finish_change({Change::Type::Undone});
}

Change Session::after_move() {
    // Someone who has made no move of their own is only looking through another's game.
    const bool is_own_play = !info().played_on.empty();
    track_goals();
    if (is_own_play && is_level()) record_level();
    const bool finishes = is_own_play && !is_level() && game().is_over();
    return finish_change({.type = Change::Type::Moved, .new_best = finishes && record_finish()});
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

Change Session::finish_change(Change change) {
    just_went_back_ = change.type == Change::Type::WentBack;
    if (change.type != Change::Type::Moved) track_goals();
    if (change.type != Change::Type::Moved && !is_over()) update_marks(recent_.current());
    if (!change.is_within_game()) best_ = look_up_best();
    // A game that was restarted stays disposable until it is played again.
    bool& is_disposable = recent_.current().is_disposable;
    is_disposable = game().is_untouched() || is_over() || (is_disposable && !change.is_within_game());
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

}  // namespace fruitdrop
