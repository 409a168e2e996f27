#include "play/player.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/queries.hpp"
#include "text/translate.hpp"

namespace fruitdrop {
namespace {

std::string describe(const store::Problem& problem) {
    switch (problem.type) {
        case store::Problem::Type::Damaged:
            return tr("Your saved data was damaged. It is kept as {}", problem.detail);
        case store::Problem::Type::Newer:
            return tr(
                "Your saved data is from a newer release. It is left alone, and this play is not saved.");
        default: return tr("Cannot save ({}). You can play on.", problem.detail);
    }
}

}  // namespace

Player::Player(std::optional<std::filesystem::path> folder, std::optional<Game> game,
               std::function<Date()> today)
    : folder_(std::move(folder)),
      today_(std::move(today)),
      store_(folder_),
      settings_(from_stored(store_.read(store::load_settings))),
      stored_settings_(settings_),
      session_(resume(std::move(game))) {
    session_.listen([this](const Change& change) { on_change(change); });
    on_change({Change::Type::Opened});
}

Player::~Player() {
    // For the time that has passed since the last move.
    if (is_on_the_clock()) autosave_.save(session_.attempt());
    save_settings();
}

std::vector<Attempt> Player::resume(std::optional<Game> game) {
    int unreadable = 0;
    std::vector<Attempt> attempts = autosave_.load(Session::kGamesKept, unreadable);
    if (unreadable > 0) notices_.push_back(tr("A saved game could not be read"));

    if (game) {
        attempts.push_back({std::move(*game)});
    } else if (attempts.empty() || attempts.back().game.outcome().over) {
        attempts.push_back({Game(options_after(attempts))});
    }
    return attempts;
}

void Player::on_change(const Change& change) {
    Attempt& attempt = session_.attempt();
    if (change.type == Change::Type::Moved) {
        if (attempt.how.played_on.empty()) note_first_move(attempt);
        if (const Outcome outcome = attempt.game.outcome(); outcome.over && attempt.how.puzzle == 0) {
            attempt.finished = true;
            look_up_best();
            best_ = std::max(best_.value_or(outcome.score), outcome.score);
            store_.write(fmt::format("result {} {}", attempt.id, outcome.score), store::save_result,
                         result_of(attempt));
        }
    } else if (change.type != Change::Type::Undone) {
        look_up_best();
    }
    autosave_.save(attempt);
    autosave_.keep_only(session_.attempts());
    store_.commit();
}

void Player::note_first_move(Attempt& attempt) {
    const std::string grid = board_key(attempt.game);
    const bool came_with_moves = attempt.game.moves().size() + attempt.game.undone_moves().size() > 1;
    const bool played_here = std::ranges::any_of(session_.attempts(), [&](const Attempt& other) {
        return !other.how.played_on.empty() && other.game.start().board == attempt.game.start().board;
    });
    attempt.how.played_before = came_with_moves || played_here || store_.read(store::was_played, grid);
    attempt.how.played_on = date_text(today());
    store_.write("board " + grid, store::mark_played, grid);
}

void Player::look_up_best() {
    const store::Table table = table_of(session_.game());
    best_ = store_.read(store::best_score, table, 0);
    best_of_others_ = store_.read(store::best_score, table, session_.attempt().id);
}

void Player::play_daily(Date date) {
    const std::string day = date_text(date);
    for (std::size_t index = session_.attempts().size(); index-- > 0;) {
        const Attempt& attempt = session_.attempts()[index];
        if (attempt.how.daily == day && !attempt.game.outcome().over) return session_.return_to(index);
    }
    session_.open(Game(daily_options(date)), {.daily = day});
}

void Player::note_hint() {
    if (std::exchange(session_.attempt().how.used_hint, true)) return;
    autosave_.save(session_.attempt());
    store_.commit();
}

void Player::note_par(int par) {
    Attempt& attempt = session_.attempt();
    if (std::exchange(attempt.how.par, par) == par || !attempt.finished) return;
    store_.write(fmt::format("par {}", attempt.id), store::add_par, attempt.id, par);
    store_.commit();
}

void Player::note_puzzle_solved() {
    const int number = session_.attempt().how.puzzle;
    store_.write(fmt::format("puzzle {}", number), store::mark_solved, number);
    store_.commit();
}

bool Player::is_on_the_clock() const {
    return !session_.attempt().how.played_on.empty() && has_move(session_.game().board());
}

void Player::add_time(std::chrono::milliseconds time) {
    if (is_on_the_clock()) session_.attempt().how.milliseconds += time.count();
}

void Player::save_settings() {
    if (settings_ != stored_settings_) {
        // Only what changed here, so that another window's changes stay.
        const StoredSettings before = to_stored(std::exchange(stored_settings_, settings_));
        for (const auto& [key, value] : to_stored(settings_)) {
            if (value != before.at(key)) store_.write("setting " + key, store::save_setting, key, value);
        }
    }
    store_.commit();
}

void Player::save_everything() {
    for (const Attempt& attempt : session_.attempts()) autosave_.save(attempt);
    autosave_.save(session_.attempt());
    stored_settings_ = {};
    save_settings();
}

std::vector<std::string> Player::take_notices() {
    for (const store::Problem& problem : store_.take_problems()) {
        notices_.push_back(describe(problem));
        if (problem.type == store::Problem::Type::Damaged) save_everything();
    }
    return std::exchange(notices_, {});
}

}  // namespace fruitdrop
