// A session of one sort of game, with its saves and results kept in the store as it changes.
#pragma once

#include <chrono>

#include "engine/autosave.hpp"
#include "engine/profile.hpp"
#include "engine/session.hpp"

namespace fruitdrop {

template <typename AnyGame>
class Ledger {
    using Attempt = AttemptAt<AnyGame>;
    using Files = Filing<AnyGame>;

public:
    /// Starts on `game` if there is one, else on the game in progress, else on a new one.
    Ledger(Profile& profile, std::optional<AnyGame> game)
        : profile_(profile), autosave_(profile.store()), session_(resume(std::move(game))) {
        session_.listen([this](const ChangeTo<AnyGame>& change) { on_change(change.type); });
        on_change(ChangeType::Opened);
        profile.on_new_store(this, [this] {
            for (const Attempt& attempt : session_.attempts()) autosave_.save(attempt);
            autosave_.save(session_.attempt());
        });
    }

    ~Ledger() {
        profile_.leave(this);
        // For the time that has passed since the last move.
        if (is_on_the_clock()) save();
    }

    Ledger(const Ledger&) = delete;
    Ledger& operator=(const Ledger&) = delete;

    SessionOf<AnyGame>& session() { return session_; }
    [[nodiscard]] const SessionOf<AnyGame>& session() const { return session_; }

    /// The best score in the present game's table, and the best of the other attempts.
    [[nodiscard]] std::optional<int> best() const { return best_; }
    [[nodiscard]] std::optional<int> best_of_others() const { return best_of_others_; }

    /// Goes on with that day's board if it is in progress.
    void play_daily(Date date) {
        const std::string day = date_text(date);
        for (std::size_t index = session_.attempts().size(); index-- > 0;) {
            const Attempt& attempt = session_.attempts()[index];
            if (attempt.how.daily == day && !attempt.game.is_over()) return session_.return_to(index);
        }
        session_.open(Files::daily(date), {.daily = day});
    }

    // Each is about the present attempt.
    void note_hint() {
        if (!std::exchange(session_.attempt().how.used_hint, true)) save();
    }

    void note_par(int par) {
        Attempt& attempt = session_.attempt();
        if (std::exchange(attempt.how.par, par) == par || !attempt.finished) return;
        profile_.store().write(fmt::format("par {}", attempt.id), store::add_par, attempt.id, par);
        profile_.store().commit();
    }

    [[nodiscard]] bool is_on_the_clock() const { return Files::is_on_the_clock(session_.attempt()); }

    /// For time in which the player could see the board.
    void add_time(std::chrono::milliseconds time) {
        if (is_on_the_clock()) session_.attempt().how.milliseconds += time.count();
    }

private:
    std::vector<Attempt> resume(std::optional<AnyGame> game) {
        int unreadable = 0;
        std::vector<Attempt> attempts = autosave_.load(unreadable);
        if (unreadable > 0) profile_.add_notice(tr("A saved game could not be read"));
        if (game) {
            attempts.push_back({std::move(*game)});
        } else if (attempts.empty() || attempts.back().game.is_over()) {
            attempts.push_back({Files::deal_after(attempts)});
        }
        return attempts;
    }

    void save() {
        autosave_.save(session_.attempt());
        autosave_.keep_only(session_.attempts());
        profile_.store().commit();
    }

    void on_change(ChangeType change) {
        Attempt& attempt = session_.attempt();
        if (change == ChangeType::Moved) {
            if (attempt.how.played_on.empty()) note_first_move(attempt);
            if (const std::optional<store::Result> result = Files::result_of(attempt)) {
                attempt.finished = true;
                look_up_best();
                best_ = std::max(best_.value_or(result->score), result->score);
                profile_.store().write(fmt::format("result {} {}", attempt.id, result->score),
                                       store::save_result, *result);
            }
        } else if (change != ChangeType::Undone) {
            look_up_best();
            // The game just left has gained time since its last move.
            const auto left = std::ranges::find(session_.attempts(), last_id_, &Attempt::id);
            if (left != session_.attempts().end() && Files::is_on_the_clock(*left)) autosave_.save(*left);
        }
        last_id_ = attempt.id;
        save();
    }

    void note_first_move(Attempt& attempt) {
        const std::string key = Files::board_key(attempt.game);
        const bool came_with_moves = attempt.game.moves().size() + attempt.game.undone_moves().size() > 1;
        const bool played_here = std::ranges::any_of(session_.attempts(), [&](const Attempt& other) {
            return !other.how.played_on.empty() && Files::board_key(other.game) == key;
        });
        attempt.how.played_before =
            came_with_moves || played_here || profile_.store().read(store::was_played, key);
        attempt.how.played_on = date_text(profile_.today());
        profile_.store().write("board " + key, store::mark_played, key);
    }

    void look_up_best() {
        const store::Table table = Files::table_of(session_.game());
        best_ = profile_.store().read(store::best_score, table, 0);
        best_of_others_ = profile_.store().read(store::best_score, table, session_.attempt().id);
    }

    Profile& profile_;
    Autosave<AnyGame> autosave_;
    SessionOf<AnyGame> session_;
    std::int64_t last_id_ = 0;
    std::optional<int> best_;
    std::optional<int> best_of_others_;
};

}  // namespace fruitdrop
