#include "games/fruitdrop/search/adapted_line.hpp"

#include <algorithm>

#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {
namespace {

/// Returns a cell of the group that holds the most of `fruit`, if any group holds some.
std::optional<Cell> move_taking(const TrackedPlay& tracked, const Group& fruit) {
    Group places;
    for (const Cell origin : fruit) {
        if (const std::optional<Cell> place = tracked.place_of(origin)) places.push_back(*place);
    }
    std::optional<Cell> move;
    std::size_t most = 0;
    while (places.size() > most) {
        Group group = move_at(tracked.position(), places.back());
        if (group.empty()) {
            places.pop_back();
            continue;
        }
        const Cell chosen = tracked.position().is_plain() ? std::ranges::min(group) : group.front();
        std::ranges::sort(group);
        const std::size_t held =
            std::erase_if(places, [&](Cell place) { return std::ranges::binary_search(group, place); });
        if (held <= most) continue;
        most = held;
        move = chosen;
    }
    return move;
}

}  // namespace

std::vector<Cell> adapt_line(const FruitRules& rules, const FruitPosition& position,
                             std::span<const Cell> line, Cell played) {
    // A move that is not yet legal is put off, but only a few are, since the board soon differs too much.
    constexpr std::size_t kMostWaiting = 4;
    TrackedPlay original(rules, position);
    TrackedPlay changed(rules, position);
    changed.play(played);

    std::vector<Cell> moves;
    std::vector<Group> waiting;
    for (const Cell move : line) {
        if (waiting.size() == kMostWaiting) waiting.erase(waiting.begin());
        waiting.push_back(original.play(move));
        for (auto fruit = waiting.begin(); fruit != waiting.end();) {
            const std::optional<Cell> cell = move_taking(changed, *fruit);
            if (!cell) {
                ++fruit;
                continue;
            }
            changed.play(moves.emplace_back(*cell));
            waiting.erase(fruit);
            fruit = waiting.begin();
        }
    }
    return moves;
}

}  // namespace fruitdrop
