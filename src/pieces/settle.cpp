#include "pieces/settle.hpp"

namespace fruitdrop {
namespace {

/// Moves a thing into an empty cell, and notes the shift if there is a list for it.
void move_thing(FruitPosition& position, Cell from, Cell to, std::vector<Shift>* shifts) {
    const Thing thing = position.at(from);
    if (from == to || thing.is_empty()) return;
    position.put({to, thing.kind, thing.piece});
    position.put({from});
    if (shifts != nullptr) shifts->push_back({from, to});
}

void let_fall(FruitPosition& position, MoveEvents* events) {
    Fell fell;
    for (int x = 0; x < position.board.width(); ++x) {
        for (int y = 0, floor = 0; y < position.board.height(); ++y) {
            const Thing thing = position.at({x, y});
            if (thing.is_empty()) continue;
            if (rule_of(thing.piece).is_fixed) floor = y;
            move_thing(position, {x, y}, {x, floor++}, events != nullptr ? &fell.shifts : nullptr);
        }
    }
    if (!fell.shifts.empty()) events->emplace_back(std::move(fell));
}

/// Returns whether any piece left.
bool let_walk_off(FruitPosition& position, MoveEvents* events) {
    WalkedOff left;
    for (int x = 0; x < position.board.width(); ++x) {
        const Thing thing = position.at({x, 0});
        if (rule_of(thing.piece).walks_off) position.put({left.walkers.emplace_back(thing).cell});
    }
    if (left.walkers.empty()) return false;
    if (events != nullptr) events->emplace_back(std::move(left));
    return true;
}

void close_columns(FruitPosition& position, Side side, MoveEvents* events) {
    const auto [width, height] = position.board.size();
    const auto column = [&, last = width - 1](int distance) {
        return side == Side::Left ? distance : last - distance;
    };
    Slid slid;
    for (int distance = 0, free = 0; distance < width; ++distance) {
        bool is_used = false;
        for (int y = 0; y < height; ++y) {
            const Thing thing = position.at({column(distance), y});
            is_used |= !thing.is_empty();
            if (rule_of(thing.piece).is_fixed) free = distance;
        }
        if (!is_used) continue;
        for (int y = 0; y < height && free != distance; ++y)
            move_thing(position, {column(distance), y}, {column(free), y},
                       events != nullptr ? &slid.shifts : nullptr);
        ++free;
    }
    if (!slid.shifts.empty()) events->emplace_back(std::move(slid));
}

}  // namespace

void settle(FruitPosition& position, Side side, MoveEvents* events) {
    do {
        let_fall(position, events);
    } while (let_walk_off(position, events));
    close_columns(position, side, events);
}

}  // namespace fruitdrop
