#include "games/fruitdrop/review/practice.hpp"

#include <algorithm>

#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {

namespace {

/// Lists the mistakes to practise. A good move that was missed twice in a row is asked for only once.
std::vector<std::size_t> moves_to_better(const Analysis& analysis) {
    const FruitGame& game = analysis.game();
    const Review& review = analysis.review();
    std::vector<std::size_t> moves = review.blamed_moves();
    std::erase_if(moves, [&](std::size_t move) {
        if (move == 0 || review.verdicts[move - 1] == MoveVerdict::Fine) return false;
        TrackedPlay tracked(game.rule_set(), game.position_after(move - 1));
        tracked.play(game.moves()[move - 1]);
        return std::ranges::count(tracked.play(review.positions[move].line.front()),
                                  review.positions[move - 1].line.front()) > 0;
    });
    return moves;
}

}  // namespace

Practice::Practice(Analysis& analysis) : analysis_(analysis), moves_(moves_to_better(analysis)) {
    std::ranges::rotate(moves_, std::ranges::lower_bound(moves_, analysis.place()));
    analysis_.seek(move());
}

bool Practice::attempt(Cell cell) {
    if (!takes_a_move() || !analysis_.play(cell)) return false;
    state_ = State::Judging;
    tried_move_ = cell;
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
    if (2 * tried_value_ >= best + played.value && review.is_near_best(best, *tried, position)) {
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
