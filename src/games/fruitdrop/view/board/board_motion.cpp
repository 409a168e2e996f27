#include "games/fruitdrop/view/board/board_motion.hpp"

#include <numbers>
#include <ranges>
#include <utility>

#include "ui/geometry.hpp"

namespace fruitdrop {
namespace {

// Each phase of a move's animation takes this share of the whole time.
constexpr double kPop = 0.14;
constexpr double kShortestFall = 0.3;
constexpr double kLongestFall = 0.5;
constexpr double kBounce = 0.22;
constexpr double kSlide = 0.32;
constexpr double kStepOff = 0.45;

constexpr double kBounceHeight = 0.07;

double clamp_share(double share) {
    return std::clamp(share, 0.0, 1.0);
}

/// Under steady acceleration the time grows as the root of the distance.
double fall_time(int distance, int longest) {
    const double longest_time = std::min(kLongestFall, kShortestFall * std::sqrt(longest));
    return longest_time * std::sqrt(1.0 * distance / longest);
}

int longest_fall(const Fell& fell) {
    int longest = 0;
    for (const Shift& shift : fell.shifts) longest = std::max(longest, shift.from.y - shift.to.y);
    return longest;
}

std::vector<Shift> reversed(std::vector<Shift> shifts) {
    for (Shift& shift : shifts) std::swap(shift.from, shift.to);
    return shifts;
}

}  // namespace

BoardMotion::BoardMotion(Size size, ui::Time start, ui::Time length)
    : size_(size), paths_(index({size.width, 0})), start_(start), length_(length), end_(start + length) {}

void BoardMotion::add_legs(std::span<const Shift> shifts, double start,
                           const std::function<double(int)>& length_of) {
    const auto is_on_board = [&](Cell cell) { return cell.x >= 0 && cell.x < size_.width; };
    std::vector<Path> moving;
    moving.reserve(shifts.size());
    for (const Shift& shift : shifts)
        moving.push_back(is_on_board(shift.from) ? std::exchange(paths_[index(shift.from)], {}) : Path{});
    for (auto path = moving.begin(); const auto& [from, to] : shifts) {
        path->legs.push_back({from.x - to.x, from.y - to.y, start, length_of(from.y - to.y)});
        if (is_on_board(to)) paths_[index(to)] = std::move(*path);
        ++path;
    }
}

double BoardMotion::add_strike(const Struck& struck) {
    ripple_ = Ripple(struck.taken());
    struck_ = struck.fruit;
    struck_.insert(struck_.end(), struck.broken.begin(), struck.broken.end());
    for (const Cell pod : struck.pods) struck_.push_back({pod, kEmpty, Piece::Pod});
    const double length = ripple_.length() + kPop;
    if (struck.new_pod) paths_[index(*struck.new_pod)].shown_from = length;
    return length;
}

BoardMotion BoardMotion::of_move(const MoveEvents& events, Size size, ui::Time start, ui::Time length) {
    BoardMotion motion(size, start, length);
    double time = 0;
    for (const MoveEvent& event : events) {
        if (const auto* fell = std::get_if<Fell>(&event)) {
            const int longest = longest_fall(*fell);
            motion.add_legs(fell->shifts, time, [&](int rows) { return fall_time(rows, longest); });
            motion.landing_ = time += fall_time(longest, longest);
        } else if (const auto* slid = std::get_if<Slid>(&event)) {
            motion.add_legs(slid->shifts, time, [](int /*rows*/) { return kSlide; });
            time += kSlide;
        } else if (const auto* left = std::get_if<WalkedOff>(&event)) {
            for (const Thing& walker : left->walkers)
                motion.leavers_.emplace_back(Leaver{walker, {}, motion.moment(time)},
                                             std::exchange(motion.paths_[motion.index(walker.cell)], {}));
            time += kStepOff;
        } else {
            time += motion.add_strike(std::get<Struck>(event));
        }
    }
    motion.end_ = motion.moment(time + (std::holds_alternative<Slid>(events.back()) ? 0 : kBounce));
    return motion;
}

BoardMotion BoardMotion::of_undo(const MoveEvents& events, Size size, ui::Time start, ui::Time length) {
    BoardMotion motion(size, start, length);
    double time = 0;
    const auto move_back = [&](const std::vector<Shift>& shifts, double share) {
        motion.add_legs(reversed(shifts), time, [&](int /*rows*/) { return share; });
        time += share;
    };
    const auto bring_back = [&](Cell cell) { motion.paths_[motion.index(cell)] = {.shown_from = time}; };
    for (const MoveEvent& event : std::views::reverse(events)) {
        if (const auto* fell = std::get_if<Fell>(&event)) move_back(fell->shifts, kShortestFall);
        if (const auto* slid = std::get_if<Slid>(&event)) move_back(slid->shifts, kSlide);
        if (const auto* left = std::get_if<WalkedOff>(&event)) {
            for (const Thing& walker : left->walkers) bring_back(walker.cell);
        }
        if (const auto* struck = std::get_if<Struck>(&event)) {
            std::ranges::for_each(struck->taken(), bring_back);
            for (const Thing& thing : struck->broken) {
                if (thing.kind == kEmpty) bring_back(thing.cell);
            }
        }
    }
    motion.end_ = motion.moment(time);
    return motion;
}

BoardMotion BoardMotion::of_deal(Size size, ui::Time start, ui::Time length) {
    constexpr double kWave = 0.55;
    constexpr double kFall = 0.7;
    BoardMotion motion(size, start, length);
    for (int x = 0; x < size.width; ++x) {
        for (int y = 0; y < size.height; ++y) {
            motion.paths_[motion.index({x, y})].legs = {{0, size.height + 1, kWave * x / size.width, kFall}};
        }
    }
    motion.end_ = motion.moment(kWave + kFall + kBounce);
    return motion;
}

BoardMotion::Offset BoardMotion::offset(Cell cell, ui::Time now) const {
    return now < end_ ? offset_along(paths_[index(cell)], now) : Offset{};
}

std::vector<BoardMotion::Leaver> BoardMotion::leavers(ui::Time now) const {
    std::vector<Leaver> waiting;
    for (const auto& [leaver, path] : leavers_) {
        if (now < leaver.leaves_at)
            waiting.push_back({leaver.thing, offset_along(path, now), leaver.leaves_at});
    }
    return waiting;
}

std::vector<Thing> BoardMotion::standing(ui::Time now) const {
    if (now >= moment(ripple_.length())) return {};
    std::vector<Thing> things = struck_;
    std::erase_if(things, [&](const Thing& thing) { return now >= struck_at(thing.cell); });
    return things;
}

bool BoardMotion::disturbs(Cell cell) const {
    if (paths_.empty()) return false;
    for (int x = std::max(0, cell.x - 1); x < std::min(size_.width, cell.x + 2); ++x) {
        for (int y = std::max(0, cell.y - 1); y < std::min(size_.height, cell.y + 2); ++y) {
            if (std::ranges::any_of(paths_[index({x, y})].legs, [](const Leg& leg) { return leg.dy > 0; }))
                return true;
        }
    }
    return std::ranges::any_of(struck_, [&](const Thing& thing) {
        return std::abs(thing.cell.x - cell.x) <= 1 && std::abs(thing.cell.y - cell.y) <= 1;
    });
}

BoardMotion::Offset BoardMotion::offset_along(const Path& path, ui::Time now) const {
    const double time = share_at(now);
    Offset offset;
    for (const Leg& leg : path.legs) {
        const double done = clamp_share((time - leg.start) / leg.length);
        offset.x += leg.dx * (1 - ui::ease_in_out(done));
        if (leg.dy <= 0) {
            offset.y += leg.dy * (1 - ui::ease_in_out(done));
        } else {
            const double bounce = clamp_share((time - leg.start - leg.length) / kBounce);
            offset.y += leg.dy * (1 - done * done) + kBounceHeight * std::sin(bounce * std::numbers::pi);
        }
    }
    return offset;
}

bool BoardMotion::hides(Cell cell, ui::Time now) const {
    return now < end_ && share_at(now) < paths_[index(cell)].shown_from;
}

ui::Time BoardMotion::landing() const {
    return landing_ > 0 ? moment(landing_) : ui::kNever;
}

std::size_t BoardMotion::index(Cell cell) const {
    const int offset = cell.x * size_.height + cell.y;
    return static_cast<std::size_t>(offset);
}

ui::Time BoardMotion::moment(double share) const {
    return start_ + std::chrono::round<ui::Time>(share * length_);
}

double BoardMotion::share_at(ui::Time now) const {
    return std::chrono::duration<double>(now - start_) / length_;
}

}  // namespace fruitdrop
