#include "games/fruitdrop/search/reordering.hpp"

#include <algorithm>

#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {

std::optional<std::vector<Cell>> with_move_first(const FruitRules& rules, const FruitPosition& position,
                                                 std::span<const Cell> line, std::size_t index) {
    TrackedPlay usual(rules, position);
    std::vector<Group> groups;
    for (const Cell move : line.first(index + 1)) groups.push_back(usual.play(move));
    std::ranges::rotate(groups, groups.end() - 1);

    TrackedPlay reordered(rules, position);
    std::vector<Cell> moves(line.begin(), line.end());
    for (std::size_t move = 0; const Group& group : groups) {
        const std::optional<Cell> place = group.empty() ? std::nullopt : reordered.place_of(group.front());
        if (!place || !std::ranges::is_permutation(reordered.play(*place), group)) return std::nullopt;
        moves[move++] = *place;
    }
    return reordered.position() == usual.position() ? std::optional(moves) : std::nullopt;
}

}  // namespace fruitdrop
