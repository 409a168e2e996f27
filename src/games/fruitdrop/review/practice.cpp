#include "games/fruitdrop/review/practice.hpp"

namespace fruitdrop {

bool Practice::attempt(Cell cell) {
    if (!takes_a_move() || !analysis_.play(cell)) return false;
    state_ = State::Judging;
    return true;
}

bool Practice::judge() {
    const Evaluation* tried = analysis_.evaluation();
    if (state_ != State::Judging || tried == nullptr) return false;
    const Review& review = analysis_.review();
    const FruitPosition& position = analysis_.shown().position();
    const Evaluation& played = review.positions.at(move() + 1);
    const bool is_the_same_move = position == analysis_.game().position_after(move() + 1);
    tried_value_ = is_the_same_move ? played.value : tried->value;
    // Early in a game the search is imprecise, so a try must also win back half of what was lost.
    const int best = review.positions[move()].value;
    const bool is_found =
        2 * tried_value_ >= best + played.value && review.is_near_best(best, *tried, position);
    state_ = is_found ? State::Found : State::Missed;
    found_count_ += is_found ? 1 : 0;
    analysis_.step_back();
    return true;
}

void Practice::show_answer() {
    state_ = State::Shown;
    analysis_.seek(move());
}

void Practice::go_on() {
    state_ = number() < count() ? State::Finding : State::Done;
    if (state_ == State::Finding) ++number_;
    analysis_.seek(move());
}

}  // namespace fruitdrop
