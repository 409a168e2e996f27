// The game being played, and the ones before it that Undo can still reach.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "engine/attempt.hpp"

namespace fruitdrop {

enum class ChangeType { Moved, Undone, Opened, WentBack, WentForward };

template <typename AnyGame>
struct ChangeTo {
    using Type = ChangeType;

    Type type = Type::Opened;
    /// The move made or taken back.
    typename AnyGame::Report move{};
};

/// How far an undo or redo may go. A held key stays within the game.
enum class Reach { ThisGame, AnyGame };

template <typename AnyGame>
class SessionOf {
    using Attempt = AttemptAt<AnyGame>;
    using Change = ChangeTo<AnyGame>;

public:
    using Listener = std::function<void(const Change&)>;

    static constexpr std::size_t kGamesKept = 10;

    /// Oldest first, and at least one. Play starts on the last.
    explicit SessionOf(std::vector<Attempt> attempts) : attempts_(std::move(attempts)) {
        while (attempts_.size() > kGamesKept) forget_one_game();
        current_ = attempts_.size() - 1;
    }

    [[nodiscard]] const Attempt& attempt() const { return attempts_[current_]; }
    Attempt& attempt() { return attempts_[current_]; }
    [[nodiscard]] std::span<const Attempt> attempts() const { return attempts_; }
    /// The present attempt is the last of these.
    [[nodiscard]] std::span<const Attempt> attempts_so_far() const { return attempts().first(current_ + 1); }
    [[nodiscard]] const AnyGame& game() const { return attempt().game; }

    /// Listeners hear of each change once it is made, in the order they were added.
    void listen(Listener listener) { listeners_.push_back(std::move(listener)); }

    /// False if the rules refuse it.
    bool play(const typename AnyGame::Move& move) {
        auto report = attempt().game.play(move);
        if (!report) return false;
        make_current_latest();
        announce({ChangeType::Moved, std::move(*report)});
        return true;
    }

    [[nodiscard]] bool can_undo() const { return !game().moves().empty() || has_earlier_game(); }
    [[nodiscard]] bool can_redo() const { return !game().undone_moves().empty() || has_later_game(); }

    void undo(Reach reach = Reach::AnyGame) {
        if (auto report = attempt().game.undo()) {
            attempt().how.used_undo = true;
            announce({ChangeType::Undone, std::move(*report)});
        } else if (reach == Reach::AnyGame && has_earlier_game()) {
            return_to_earlier_game();
        }
    }

    void redo(Reach reach = Reach::AnyGame) {
        if (has_later_game() && (just_went_back_ || game().undone_moves().empty())) {
            if (reach == Reach::AnyGame) return_to(current_ + 1);
        } else if (auto report = attempt().game.redo()) {
            announce({ChangeType::Moved, std::move(*report)});
        }
    }

    /// Undoes until `move_count` moves stand, which is fewer than now.
    void rewind(std::size_t move_count) {
        attempt().game.seek(move_count + 1);
        undo(Reach::ThisGame);
    }

    /// Starts on `game`, and keeps the present one within reach. It is the same daily board or puzzle as
    /// `like`.
    void open(AnyGame game, const store::Circumstances& like = {}) {
        Attempt opened{.game = std::move(game), .how = {.daily = like.daily, .puzzle = like.puzzle}};
        make_current_latest();
        attempts_.push_back(std::move(opened));
        if (attempts_.size() > kGamesKept) forget_one_game();
        current_ = attempts_.size() - 1;
        announce({ChangeType::Opened});
    }

    void restart() {
        if (!game().moves().empty()) open(game().restarted(), attempt().how);
    }

    void deal_another() { open(Filing<AnyGame>::deal_after(attempts_so_far())); }

    /// Goes on with one of attempts(), where it was left.
    void return_to(std::size_t index) {
        if (index == current_) return;
        const bool back = index < std::exchange(current_, index);
        announce({back ? ChangeType::WentBack : ChangeType::WentForward});
    }

    [[nodiscard]] bool has_earlier_game() const { return current_ > 0; }
    void return_to_earlier_game() { return_to(current_ - 1); }

private:
    static bool is_untouched(const Attempt& attempt) {
        return attempt.game.moves().empty() && attempt.game.undone_moves().empty();
    }

    [[nodiscard]] bool has_later_game() const { return current_ + 1 < attempts_.size(); }

    /// Later games are like a redo tail, but one that has moves is kept, as an earlier game.
    void make_current_latest() {
        const auto current = attempts_.begin() + static_cast<std::ptrdiff_t>(current_);
        attempts_.erase(std::remove_if(current + 1, attempts_.end(), is_untouched), attempts_.end());
        std::rotate(current, current + 1, attempts_.end());
        current_ = attempts_.size() - 1;
    }

    /// Boards only glanced at go first, then finished games, so that pressing New many times loses no play.
    void forget_one_game() {
        const auto worth = [](const Attempt& attempt) {
            if (is_untouched(attempt)) return 0;
            return attempt.game.is_over() ? 1 : 2;
        };
        attempts_.erase(std::ranges::min_element(attempts_.begin(), attempts_.end() - 1, {}, worth));
    }

    void announce(const Change& change) {
        just_went_back_ = change.type == ChangeType::WentBack;
        for (const Listener& listener : listeners_) listener(change);
    }

    std::vector<Attempt> attempts_;
    std::size_t current_ = 0;
    /// Straight after going back, Redo returns; otherwise it redoes this game's own moves first.
    bool just_went_back_ = false;
    std::vector<Listener> listeners_;
};

}  // namespace fruitdrop
