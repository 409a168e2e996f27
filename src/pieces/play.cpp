#include "pieces/play.hpp"

#include <algorithm>
#include <bitset>

#include "core/scoring.hpp"
#include "pieces/settle.hpp"

namespace fruitdrop {
namespace {

std::array<Cell, 4> cells_beside(Cell cell) {
    return {{{cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}}};
}

class CellSet {
public:
    /// Adds a cell of the board, and returns whether it is new.
    bool insert(Cell cell) {
        const int index = cell.x * kLongestSide + cell.y;
        auto bit = bits_[static_cast<std::size_t>(index)];
        return !bit && (bit = true);
    }

private:
    std::bitset<std::size_t{kLongestSide} * kLongestSide> bits_;
};

bool is_uncovered_fruit(const Thing& thing) {
    return thing.kind != kEmpty && thing.piece == Piece::None;
}

bool joins_group_of(Kind kind, const Thing& thing) {
    return thing.piece == Piece::None ? thing.kind == kind : rule_of(thing.piece).is_wild;
}

bool is_in_a_group(const FruitPosition& position, const Thing& thing) {
    const auto joins = [&](Cell cell) { return joins_group_of(thing.kind, position.at(cell)); };
    return is_uncovered_fruit(thing) && std::ranges::any_of(cells_beside(thing.cell), joins);
}

Group group_with_wild_fruit(const FruitPosition& position, Cell start) {
    // The searches spend much of their time here, and most groups fit into this without growing.
    constexpr std::size_t kUsualRoom = 12;
    const Kind kind = position.board.at(start);
    CellSet seen;
    seen.insert(start);
    Group group;
    group.reserve(kUsualRoom);
    group.push_back(start);
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const Cell cell : cells_beside(group[next])) {
            if (joins_group_of(kind, position.at(cell)) && seen.insert(cell)) group.push_back(cell);
        }
    }
    return group;
}

Struck pop(const FruitPosition& position, const Group& group) {
    Struck struck{.kind = position.board.at(group.front())};
    struck.fruit.reserve(group.size());
    CellSet seen;
    for (const Cell member : group) {
        struck.fruit.push_back(position.at(member));
        for (const Cell cell : cells_beside(member)) {
            const Thing thing = position.at(cell);
            if (rule_of(thing.piece).is_fragile && seen.insert(cell)) struck.broken.push_back(thing);
        }
    }
    if (position.group_for_pod > 0 && std::ssize(group) >= position.group_for_pod)
        struck.new_pod = std::ranges::min(group, {}, [](Cell cell) { return std::pair(cell.y, cell.x); });
    return struck;
}

Struck burst(const FruitPosition& position, Cell first_pod) {
    constexpr int kSide = 3;
    Struck struck{.pods = {first_pod}};
    CellSet seen;
    seen.insert(first_pod);
    for (std::size_t next = 0; next < struck.pods.size(); ++next) {
        const Cell pod = struck.pods[next];
        for (int place = 0; place < kSide * kSide; ++place) {
            const Thing thing = position.at({pod.x + place / kSide - 1, pod.y + place % kSide - 1});
            if (thing.is_empty() || !seen.insert(thing.cell)) continue;
            if (thing.is_loose_fruit()) struck.fruit.push_back(thing);
            if (rule_of(thing.piece).is_fragile) struck.broken.push_back(thing);
            if (rule_of(thing.piece).bursts) struck.pods.push_back(thing.cell);
        }
    }
    return struck;
}

/// Splits the core's report of a move into its steps, and leaves out those in which nothing moved.
MoveEvents events_of(const MoveReport& report) {
    Struck struck{.kind = report.kind, .points = report.points};
    for (const Cell cell : report.removed) struck.fruit.push_back({cell, report.kind});
    Fell fell;
    Slid slid;
    for (const auto& [from, to] : report.shifts) {
        const Cell landing{from.x, to.y};
        if (from != landing) fell.shifts.push_back({from, landing});
        if (landing != to) slid.shifts.push_back({landing, to});
    }
    MoveEvents events;
    events.emplace_back(std::move(struck));
    if (!fell.shifts.empty()) events.emplace_back(std::move(fell));
    if (!slid.shifts.empty()) events.emplace_back(std::move(slid));
    return events;
}

}  // namespace

Group move_at(const FruitPosition& position, Cell cell) {
    const Thing thing = position.at(cell);
    if (rule_of(thing.piece).bursts) return {cell};
    if (!is_in_a_group(position, thing)) return {};
    return position.is_plain() ? find_group(position.board, cell) : group_with_wild_fruit(position, cell);
}

bool has_move(const FruitPosition& position) {
    if (position.is_plain()) return has_move(position.board);
    for (int x = 0; x < position.board.width(); ++x) {
        for (int y = 0; y < position.board.height(); ++y) {
            const Thing thing = position.at({x, y});
            if (rule_of(thing.piece).bursts || is_in_a_group(position, thing)) return true;
        }
    }
    return false;
}

std::optional<Struck> strike_at(const FruitPosition& position, const Rules& rules, Cell cell) {
    const Group group = move_at(position, cell);
    if (group.empty()) return std::nullopt;
    Struck struck = rule_of(position.at(cell).piece).bursts ? burst(position, cell) : pop(position, group);
    if (struck.fruit.size() >= kSmallestGroup) struck.points = rules.points(struck.removal().size);
    return struck;
}

std::optional<Removal> play(FruitPosition& position, const Rules& rules, const Style& style, Cell cell,
                            MoveEvents* events) {
    if (position.is_plain()) {
        const std::optional<MoveReport> report = apply(static_cast<Position&>(position), rules, style, cell);
        if (!report) return std::nullopt;
        if (events != nullptr) *events = events_of(*report);
        return Removal{static_cast<int>(report->removed.size()), report->kind};
    }
    const std::optional<Struck> struck = strike_at(position, rules, cell);
    if (!struck) return std::nullopt;
    for (const Thing& fruit : struck->fruit) position.put({fruit.cell});
    for (const Cell pod : struck->pods) position.put({pod});
    for (const Thing& thing : struck->broken) position.put({thing.cell, thing.kind});
    if (struck->new_pod) position.put({*struck->new_pod, kEmpty, Piece::Pod});
    position.points += struck->points;
    if (events != nullptr) *events = {*struck};
    settle(position, rules.closing_side, events);
    return struck->removal();
}

Outcome outcome(const FruitPosition& position, const Rules& rules, const Style& style) {
    if (position.is_plain()) return outcome(static_cast<const Position&>(position), rules, style);
    Outcome result{.points = position.points, .left = position.fruit_left(), .over = !has_move(position)};
    result.cleared = result.left == 0;
    return with_score(result, position.board, rules);
}

}  // namespace fruitdrop
