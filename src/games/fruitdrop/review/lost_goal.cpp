#include "games/fruitdrop/review/lost_goal.hpp"

#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {
namespace {

bool is_wanted_by(const Goal& goal, const Thing& thing) {
    if (goal.piece() != Piece::None) return thing.piece == goal.piece();
    if (goal.type == Goal::Type::Clear) return thing.kind != kEmpty || thing.is_loose_fruit();
    return goal.names_a_kind() && thing.kind == goal.amount &&
           (goal.type == Goal::Type::Harvest || thing.cell.y > 0);
}

Group undone_for(const Goal& goal, const FruitGame& game, std::size_t move) {
    const std::size_t end =
        goal.moves ? std::min(game.move_count(), static_cast<std::size_t>(*goal.moves)) : game.move_count();
    const FruitPosition& before = game.position_after(move);
    TrackedPlay tracked(game.rule_set(), before);
    for (; move < end; ++move) tracked.play(game.moves()[move]);
    Group undone;
    for (int x = 0; x < before.board.width(); ++x) {
        for (int y = 0; y < before.board.height(); ++y) {
            if (before.at({x, y}).is_empty()) continue;
            const std::optional<Cell> place = tracked.place_of({x, y});
            if (place && is_wanted_by(goal, tracked.position().at(*place))) undone.push_back({x, y});
        }
    }
    return undone;
}

/// Whether the best line from the position after `moves` meets the goal.
bool best_line_meets(const Goal& goal, FruitGame game, const Review& review, std::size_t moves) {
    game.seek(moves);
    for (const Cell cell : review.positions[moves].line) game.play(cell);
    return game.progress_to(goal).is_met();
}

}  // namespace

std::optional<LostGoal> goal_lost_by(const FruitGame& game, std::span<const Goal> goals, const Review& review,
                                     std::size_t move) {
    for (const Goal& goal : goals) {
        if (!game.progress_to(goal).is_met() && !best_line_meets(goal, game, review, move + 1) &&
            best_line_meets(goal, game, review, move))
            return LostGoal{goal, undone_for(goal, game, move)};
    }
    return std::nullopt;
}

}  // namespace fruitdrop
