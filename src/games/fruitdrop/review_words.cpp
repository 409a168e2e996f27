#include "games/fruitdrop/review_words.hpp"

#include <array>

namespace fruitdrop {

std::string_view name_of(MoveVerdict verdict) {
    return std::array{"fine", "slip", "mistake"}.at(static_cast<std::size_t>(verdict));
}

std::vector<Reason> reasons_for_line(const FruitGame& game, const Appraisal& appraisal,
                                     std::span<const Goal> goals) {
    const std::vector<Goal> open = open_goals(game, goals);
    const std::optional<Cell> next_move =
        appraisal.line.size() > 1 ? std::optional(appraisal.line[1]) : std::nullopt;
    return reasons_for({game.rules(), game.style()}, game.position(), appraisal.line.front(),
                       {appraisal.largest, next_move, open});
}

std::vector<std::optional<Reason>> reasons_in(FruitGame game, const Review& review,
                                              std::span<const Goal> goals, KindNames names) {
    std::vector<std::optional<Reason>> reasons(review.verdicts.size());
    Speaker speaker;
    for (std::size_t move = 0; move < reasons.size(); ++move) {
        game.seek(move);
        if (!review.positions[move].line.empty())
            reasons[move] = speaker.choose(reasons_for_line(game, review.positions[move], goals), names);
    }
    return reasons;
}

}  // namespace fruitdrop
