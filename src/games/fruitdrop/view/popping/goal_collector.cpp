#include "games/fruitdrop/view/popping/goal_collector.hpp"

namespace fruitdrop {

GoalCollector::GoalCollector(AppContext& context, const Session& session, GoalFlights& flights)
    : context_(context),
      session_(session),
      flights_(flights),
      progress_before_(session.progress().begin(), session.progress().end()) {}

bool GoalCollector::counts_toward(std::size_t goal, const Thing& thing) const {
    if (goal >= progress_before_.size() || !progress_before_[goal].is_open()) return false;
    const Goal& wanted = session_.goals()[goal];
    if (thing.piece != Piece::None) return thing.piece == wanted.piece();
    return wanted.type == Goal::Type::Harvest && thing.kind == wanted.amount;
}

bool GoalCollector::collects(const Thing& thing) const {
    for (std::size_t goal = 0; goal < session_.goals().size(); ++goal) {
        if (counts_toward(goal, thing)) return true;
    }
    return false;
}

void GoalCollector::follow(const Change& change, std::span<const Departure> departures) {
    const bool has_moved = change.type == Change::Type::Moved;
    sounds_.erase(sounds_.begin(), has_moved ? sounds_.upper_bound(context_.now) : sounds_.end());
    if (!has_moved) last_landing_ = {};
    for (std::size_t goal = 0; has_moved && goal < progress_before_.size(); ++goal)
        collect_for(goal, departures);
    context_.sounds_to_come.insert(sounds_.begin(), sounds_.end());
    progress_before_.assign(session_.progress().begin(), session_.progress().end());
}

void GoalCollector::collect_for(std::size_t goal, std::span<const Departure> departures) {
    constexpr std::size_t kMostFlights = 20;
    constexpr double kFlightBeats = 1.9;
    std::vector<Departure> cargo(departures.begin(), departures.end());
    std::erase_if(cargo, [&](const Departure& each) { return !counts_toward(goal, each.thing); });
    std::ranges::stable_sort(cargo, {}, &Departure::time);

    // Things land one after another, so that the counter can be seen and heard to count.
    const Cue cue = cue_now(context_);
    const std::size_t count = std::min(cargo.size(), kMostFlights);
    const ui::Time spacing = cue.beats(std::min(0.3, 2.0 / static_cast<double>(count + 1)));
    ui::Time landing = cue.after(1).start;
    for (std::size_t number = 0; number < count; ++number) {
        const std::size_t first = number * cargo.size() / count;
        const Departure& each = cargo[first];
        landing = std::max(landing + spacing, each.time + cue.beats(kFlightBeats));
        flights_.add({each.sprite, goal, each.place, each.time, landing,
                      static_cast<int>((number + 1) * cargo.size() / count - first)},
                     context_.now);
        if (!sounds_.contains(landing)) sounds_.emplace(landing, "collect");
        last_landing_ = std::max(last_landing_, landing);
    }
    if (progress_before_[goal].is_open() && session_.progress()[goal].is_met()) {
        const auto [from, to] = sounds_.equal_range(landing);
        sounds_.erase(from, to);
        sounds_.emplace(landing, "goal");
    }
}

}  // namespace fruitdrop
