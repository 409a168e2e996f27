// Practice goes to each lesson of a review in turn, and gives the player one try at a better move.
#pragma once

#include <vector>

#include "games/fruitdrop/review/analysis.hpp"

namespace fruitdrop {

class Practice {
public:
    /// In Missed, Found and Shown the board is back before the move, so that the answer can be drawn on it.
    enum class State { Finding, Judging, Missed, Found, Shown, Done };

    /// The review must have a lesson, and must not be replaced while the practice lasts.
    explicit Practice(Analysis& analysis) : analysis_(analysis) { analysis_.seek(move()); }

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool takes_a_move() const { return state_ == State::Finding; }
    [[nodiscard]] bool shows_answer() const { return state_ > State::Judging && state_ < State::Done; }
    /// Returns the index of the game's move that the player is trying to improve on.
    [[nodiscard]] std::size_t move() const { return analysis_.review().lessons.at(number_); }
    /// Returns which of the lessons is being practised, counting from 1.
    [[nodiscard]] std::size_t number() const { return number_ + 1; }
    [[nodiscard]] std::size_t count() const { return analysis_.review().lessons.size(); }
    [[nodiscard]] int found_count() const { return found_count_; }
    /// The value of the player's latest try is kept for the page to show.
    [[nodiscard]] int tried_value() const { return tried_value_; }

    /// Plays `cell` as the player's try, and returns whether the move was played.
    bool attempt(Cell cell);
    /// Judges the try and takes it back, if its search has ended. Returns whether it did.
    bool judge();
    void show_answer();
    void go_on();

private:
    Analysis& analysis_;
    std::size_t number_ = 0;
    State state_ = State::Finding;
    int found_count_ = 0;
    int tried_value_ = 0;
};

}  // namespace fruitdrop
