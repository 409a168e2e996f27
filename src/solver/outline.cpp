#include "solver/outline.hpp"

#include <algorithm>

#include "core/tracked_position.hpp"

namespace fruitdrop::solver {
namespace {

/// Returns whether `fruit`, none of which may have gone yet, now makes exactly one group.
bool is_one_group(const TrackedPosition& tracked, const Group& fruit) {
    const Group group = find_group(tracked.position().board, tracked.place_of(fruit.front()).value());
    return group.size() == fruit.size() && std::ranges::all_of(fruit, [&](Cell origin) {
               return std::ranges::count(group, tracked.place_of(origin).value()) > 0;
           });
}

}  // namespace

Outline::Outline(const Board& board, const Rules& rules, const Style& style, std::span<const Cell> moves)
    : board_(board), rules_(rules), style_(style) {
    TrackedPosition tracked(rules, style, {board});
    for (const Cell move : moves) groups_.push_back(tracked.play(move));
    groups_.erase(std::ranges::max_element(groups_, {}, std::ranges::size), groups_.end());
}

Opening Outline::around(Strip strip, int percent) const {
    TrackedPosition tracked(rules_, style_, {board_});
    std::vector<Cell> moves;
    for (const Group& fruit :
         std::span(groups_).first(groups_.size() * static_cast<std::size_t>(percent) / 100)) {
        if (std::ranges::any_of(fruit, [&](Cell origin) { return strip.holds(origin); }) ||
            !is_one_group(tracked, fruit))
            continue;
        tracked.play(moves.emplace_back(tracked.place_of(fruit.front()).value()));
    }
    return {std::move(moves), tracked.position()};
}

}  // namespace fruitdrop::solver
