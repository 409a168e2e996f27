// The game being played, and the ones before it that Undo can still reach.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/attempt.hpp"

namespace fruitdrop {

struct Change {
    enum class Type { Moved, Undone, Opened, WentBack, WentForward };

    Type type = Type::Opened;
    /// The move made or taken back.
    MoveReport move{};
};

/// How far an undo or redo may go. A held key stays within the game.
enum class Reach { ThisGame, AnyGame };

/// The options for a new game after `attempts`: like the last that was no puzzle, with a fresh seed.
DealOptions options_after(std::span<const Attempt> attempts);

class Session {
public:
    using Listener = std::function<void(const Change&)>;

    static constexpr std::size_t kGamesKept = 10;

    /// Oldest first, and at least one. Play starts on the last.
    explicit Session(std::vector<Attempt> attempts);

    [[nodiscard]] const Attempt& attempt() const { return attempts_[current_]; }
    Attempt& attempt() { return attempts_[current_]; }
    [[nodiscard]] std::span<const Attempt> attempts() const { return attempts_; }
    /// Of the present attempt, in attempts().
    [[nodiscard]] std::size_t place() const { return current_; }
    [[nodiscard]] const Game& game() const { return attempt().game; }

    /// Listeners hear of each change once it is made, in the order they were added.
    void listen(Listener listener) { listeners_.push_back(std::move(listener)); }

    /// False if there is no group at `cell`.
    bool play(Cell cell);

    [[nodiscard]] bool can_undo() const { return !game().moves().empty() || has_earlier_game(); }
    [[nodiscard]] bool can_redo() const { return !game().undone_moves().empty() || has_later_game(); }
    void undo(Reach reach = Reach::AnyGame);
    void redo(Reach reach = Reach::AnyGame);

    /// Undoes until `move_count` moves stand, which is fewer than now.
    void rewind(std::size_t move_count);

    /// Starts on `game`, and keeps the present one within reach. It is the same daily board or puzzle as
    /// `like`.
    void open(Game game, const store::Circumstances& like = {});
    void restart();
    void deal_another();

    /// Goes on with one of attempts(), where it was left.
    void return_to(std::size_t index);
    [[nodiscard]] bool has_earlier_game() const { return current_ > 0; }
    void return_to_earlier_game() { return_to(current_ - 1); }

private:
    [[nodiscard]] bool has_later_game() const { return current_ + 1 < attempts_.size(); }
    void make_current_latest();
    void forget_one_game();
    void announce(const Change& change);

    std::vector<Attempt> attempts_;
    std::size_t current_ = 0;
    /// Straight after going back, Redo returns; otherwise it redoes this game's own moves first.
    bool just_went_back_ = false;
    std::vector<Listener> listeners_;
};

}  // namespace fruitdrop
