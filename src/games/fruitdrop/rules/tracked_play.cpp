#include "games/fruitdrop/rules/tracked_play.hpp"

namespace fruitdrop {

Group TrackedPlay::play(Cell cell) {
    MoveEvents events;
    return play(cell, events);
}

Group TrackedPlay::play(Cell cell, MoveEvents& events) {
    if (!fruitdrop::play(position_, rules_.rules, rules_.style, cell, &events)) return {};
    const Struck& struck = std::get<Struck>(events.front());
    Group taken;
    for (const Cell gone : struck.taken()) {
        if (const std::optional<Cell> origin = tracker_.remove(gone)) taken.push_back(*origin);
    }
    for (const Thing& thing : struck.broken) {
        if (thing.kind == kEmpty) tracker_.remove(thing.cell);
    }
    for (const MoveEvent& event : events) {
        if (const auto* fell = std::get_if<Fell>(&event)) tracker_.move(fell->shifts);
        if (const auto* slid = std::get_if<Slid>(&event)) tracker_.move(slid->shifts);
        if (const auto* left = std::get_if<WalkedOff>(&event)) {
            for (const Thing& walker : left->walkers)
                walked_off_.push_back({tracker_.remove(walker.cell).value_or(walker.cell), walker.cell});
        }
    }
    return taken;
}

}  // namespace fruitdrop
