#include "games/fruitdrop/tracked_position.hpp"

#include <algorithm>
#include <utility>

namespace fruitdrop {
namespace {

/// Of the groups that hold some of `fruit`, a cell of the one that holds most.
std::optional<Cell> move_taking(const TrackedPosition& tracked, const Group& fruit) {
    Group places;
    for (const Cell origin : fruit) {
        if (const std::optional<Cell> place = tracked.place_of(origin)) places.push_back(*place);
    }
    std::optional<Cell> move;
    std::size_t most = 0;
    while (places.size() > most) {
        Group group = find_group(tracked.position().board, places.back());
        std::ranges::sort(group);
        const std::size_t held =
            std::erase_if(places, [&](Cell place) { return std::ranges::binary_search(group, place); });
        if (group.size() < kSmallestGroup || held <= most) continue;
        most = held;
        move = group.front();
    }
    return move;
}

}  // namespace

TrackedPosition::TrackedPosition(const FruitRules& rules, Position position)
    : rules_(rules), position_(std::move(position)) {
    for (int x = 0; x < position_.board.width(); ++x) {
        for (int y = 0; y < position_.board.height(); ++y)
            origins_.push_back(position_.board.at({x, y}) != kEmpty ? std::optional(Cell{x, y})
                                                                    : std::nullopt);
    }
    places_ = origins_;
}

std::size_t TrackedPosition::index_of(Cell cell) const {
    const int index = cell.x * position_.board.height() + cell.y;
    return static_cast<std::size_t>(index);
}

std::optional<Cell> TrackedPosition::place_of(Cell origin) const {
    return places_.at(index_of(origin));
}

Group TrackedPosition::play(Cell cell) {
    const std::optional<MoveReport> report = apply(position_, rules_.rules, rules_.style, cell);
    if (!report) return {};
    const auto lift = [&](Cell from) {
        return position_.board.contains(from) ? std::exchange(origins_[index_of(from)], std::nullopt)
                                              : std::nullopt;
    };
    Group taken;
    for (const Cell removed : report->removed) {
        if (const std::optional<Cell> origin = lift(removed))
            places_[index_of(taken.emplace_back(*origin))].reset();
    }
    std::vector<std::optional<Cell>> moving;
    moving.reserve(report->shifts.size());
    for (const Shift& shift : report->shifts) moving.push_back(lift(shift.from));
    for (std::size_t index = 0; index < moving.size(); ++index) {
        origins_[index_of(report->shifts[index].to)] = moving[index];
        if (moving[index]) places_[index_of(*moving[index])] = report->shifts[index].to;
    }
    return taken;
}

std::vector<Cell> carry_line(const FruitRules& rules, const Position& position, std::span<const Cell> line,
                             Cell played) {
    // A move that cannot be made in its turn waits, but not for long, since the board soon differs too much.
    constexpr std::size_t kMostWaiting = 4;
    TrackedPosition original(rules, position);
    TrackedPosition changed(rules, position);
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
