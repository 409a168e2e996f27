#include "games/fruitdrop/review/lessons.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {
namespace {

/// Whether two moves in a row missed the same better move, which is then worth asking for only once.
bool miss_the_same_move(const FruitGame& game, const Review& review, std::size_t one, std::size_t other) {
    const auto [first, second] = std::minmax(one, other);
    if (second != first + 1) return false;
    TrackedPlay tracked(game.rule_set(), game.position_after(first));
    tracked.play(game.moves()[first]);
    return std::ranges::count(tracked.play(review.positions[second].line.front()),
                              review.positions[first].line.front()) > 0;
}

}  // namespace

std::vector<std::size_t> choose_lessons(const FruitGame& game, const Review& review,
                                        const std::function<double(std::size_t move)>& cost) {
    constexpr int kTenths = 10;
    const int best = review.positions.front().value;
    const int reached = review.par ? game.count() : review.positions.back().value;
    const bool is_far_below = kTenths * (best - reached) >= std::abs(best);
    // Of two equal losses the later comes first, since what it led to is easier to see.
    std::vector<std::size_t> losses;
    for (std::size_t move = game.move_count(); move-- > 0;) {
        if (is_far_below ? review.loss_at(move) > 0 : review.verdicts[move] != MoveVerdict::Fine)
            losses.push_back(move);
    }
    std::ranges::stable_sort(losses, std::greater(), cost);

    std::vector<std::size_t> lessons;
    for (const std::size_t move : losses) {
        const auto makes_needless = [&](std::size_t lesson) {
            return kTenths * review.loss_at(move) < review.loss_at(lesson) ||
                   miss_the_same_move(game, review, lesson, move);
        };
        if (lessons.size() < kMostLessons && std::ranges::none_of(lessons, makes_needless))
            lessons.push_back(move);
    }
    return lessons;
}

}  // namespace fruitdrop
