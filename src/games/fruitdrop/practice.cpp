#include "games/fruitdrop/practice.hpp"

#include <algorithm>

namespace fruitdrop {

Practice::Practice(Analysis& analysis) : analysis_(analysis), moves_(analysis.review().blamed_moves()) {
    std::ranges::rotate(moves_, std::ranges::lower_bound(moves_, analysis.place()));
    analysis_.seek(move());
}

bool Practice::attempt(Cell cell) {
    if (!takes_a_move() || !analysis_.play(cell)) return false;
    state_ = State::Judging;
    return true;
}

bool Practice::judge() {
    const Appraisal* tried = analysis_.appraisal();
    if (state_ != State::Judging || tried == nullptr) return false;
    const Review& review = analysis_.review();
    const Position& position = analysis_.shown().position();
    const Appraisal& played = review.positions.at(move() + 1);
    const bool is_the_same_move = position == analysis_.game().position_after(move() + 1);
    tried_value_ = is_the_same_move ? played.value : tried->value;
    if (tried_value_ > played.value &&
        review.is_near_best(review.positions[move()].value, *tried, position)) {
        state_ = State::Found;
        ++found_count_;
    } else {
        state_ = State::Missed;
        analysis_.step_back();
    }
    return true;
}

void Practice::show_answer() {
    state_ = State::Shown;
    analysis_.seek(move());
}

void Practice::go_on() {
    state_ = ++number_ < moves_.size() ? State::Finding : State::Done;
    analysis_.seek(move());
}

}  // namespace fruitdrop
