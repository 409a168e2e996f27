#include "games/fruitdrop/rules/move_events.hpp"

namespace fruitdrop {

MoveEvents events_of(MoveReport report) {
    Fell fell;
    Slid slid;
    for (const auto& [from, to] : report.shifts) {
        const Cell landing{from.x, to.y};
        if (from != landing) fell.shifts.push_back({from, landing});
        if (landing != to) slid.shifts.push_back({landing, to});
    }
    MoveEvents events;
    events.emplace_back(Popped{report.kind, std::move(report.removed), report.points});
    if (!fell.shifts.empty()) events.emplace_back(std::move(fell));
    if (!slid.shifts.empty()) events.emplace_back(std::move(slid));
    return events;
}

}  // namespace fruitdrop
