// Practice shows the player each of their mistakes in turn, and asks them to find a better move.
#pragma once

#include <algorithm>
#include <vector>

#include "games/fruitdrop/review/analysis.hpp"

namespace fruitdrop {

class Practice {
public:
    /// In both Finding and Missed the player looks for a move. Missed follows a try that was too weak.
    enum class State { Finding, Judging, Missed, Found, Shown, Done };

    /// The review must be complete and blame a move. Practice starts at the next such move in `analysis`.
    explicit Practice(Analysis& analysis);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool takes_a_move() const { return state_ == State::Finding || state_ == State::Missed; }
    /// Returns the index of the game's move that the player is trying to improve on.
    [[nodiscard]] std::size_t move() const { return moves_.at(std::min(number_, moves_.size() - 1)); }
    /// Returns which of the mistakes is being practised, counting from 1.
    [[nodiscard]] std::size_t number() const { return number_ + 1; }
    [[nodiscard]] std::size_t count() const { return moves_.size(); }
    [[nodiscard]] int found_count() const { return found_count_; }
    /// The player's latest try and its value are kept for the page to show.
    [[nodiscard]] Cell tried_move() const { return tried_move_; }
    [[nodiscard]] int tried_value() const { return tried_value_; }

    /// Plays `cell` as the player's try, and returns whether the move was played.
    bool attempt(Cell cell);
    /// Judges the try if its search has ended, and returns whether it did. A miss is taken back.
    bool judge();
    void show_answer();
    void go_on();

private:
    Analysis& analysis_;
    std::vector<std::size_t> moves_;
    std::size_t number_ = 0;
    State state_ = State::Finding;
    int found_count_ = 0;
    Cell tried_move_;
    int tried_value_ = 0;
};

}  // namespace fruitdrop
