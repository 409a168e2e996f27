// Learning from mistakes: the player is put before each in turn, to find a better move.
#pragma once

#include <algorithm>
#include <vector>

#include "games/fruitdrop/review/analysis.hpp"

namespace fruitdrop {

class Practice {
public:
    /// Missed is Finding after a try that was not good enough.
    enum class State { Finding, Judging, Missed, Found, Shown, Done };

    /// The review is complete, and blames a move. It starts on the first such from where `analysis` stands.
    explicit Practice(Analysis& analysis);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool takes_a_move() const { return state_ == State::Finding || state_ == State::Missed; }
    /// The index of the game's move that is being bettered.
    [[nodiscard]] std::size_t move() const { return moves_.at(std::min(number_, moves_.size() - 1)); }
    /// From 1.
    [[nodiscard]] std::size_t number() const { return number_ + 1; }
    [[nodiscard]] std::size_t count() const { return moves_.size(); }
    [[nodiscard]] int found_count() const { return found_count_; }
    /// The last try, and what it was worth.
    [[nodiscard]] Cell tried_move() const { return tried_move_; }
    [[nodiscard]] int tried_value() const { return tried_value_; }

    /// Returns whether the move was played.
    bool attempt(Cell cell);
    /// Gives the verdict on a try once its search has ended. A miss is taken back. Returns whether it gave
    /// one.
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
