#include "games/fruitdrop/view/board/board_motion.hpp"

#include <numbers>

#include "ui/geometry.hpp"

namespace fruitdrop {
namespace {

// The parts of a move, as shares of its length.
constexpr double kPop = 0.2;
constexpr double kShortestFall = 0.3;
constexpr double kLongestFall = 0.5;
constexpr double kBounce = 0.22;
constexpr double kSlide = 0.32;

constexpr double kBounceHeight = 0.07;

double clamp_share(double share) {
    return std::clamp(share, 0.0, 1.0);
}

/// Under steady acceleration the time grows as the root of the distance.
double fall_time(int distance, int longest) {
    const double longest_time = std::min(kLongestFall, kShortestFall * std::sqrt(longest));
    return longest_time * std::sqrt(1.0 * distance / longest);
}

int longest_fall(const MoveReport& move) {
    int longest = 0;
    for (const Shift& shift : move.shifts) longest = std::max(longest, shift.from.y - shift.to.y);
    return longest;
}

bool slides(const MoveReport& move) {
    return std::ranges::any_of(move.shifts, [](const Shift& shift) { return shift.from.x != shift.to.x; });
}

}  // namespace

BoardMotion::BoardMotion(Size size, ui::Time start, ui::Time length)
    : size_(size), paths_(index({size.width, 0})), start_(start), length_(length), end_(start + length) {}

BoardMotion BoardMotion::of_move(const MoveReport& move, Size size, ui::Time start, ui::Time length) {
    BoardMotion motion(size, start, length);
    const int longest = longest_fall(move);
    if (longest > 0) motion.landing_ = kPop + fall_time(longest, longest);
    const double slide_start = std::max(kPop, motion.landing_);
    for (const auto& [from, to] : move.shifts) {
        const int dy = from.y - to.y;
        motion.paths_[motion.index(to)] = {from.x - to.x, dy, kPop, dy > 0 ? fall_time(dy, longest) : 0,
                                           slide_start};
    }
    motion.end_ = motion.moment(slide_start + (slides(move) ? kSlide : kBounce));
    return motion;
}

BoardMotion BoardMotion::of_undo(const MoveReport& move, Size size, ui::Time start, ui::Time length) {
    BoardMotion motion(size, start, length);
    const double rise_start = slides(move) ? kSlide : 0;
    const double done = rise_start + (longest_fall(move) > 0 ? kShortestFall : 0);
    for (const auto& [from, to] : move.shifts) {
        if (from.x < 0 || from.x >= size.width) continue;
        motion.paths_[motion.index(from)] = {to.x - from.x, to.y - from.y, rise_start, kShortestFall};
    }
    for (const Cell cell : move.removed) motion.paths_[motion.index(cell)].shown_from = done;
    motion.end_ = motion.moment(done);
    return motion;
}

BoardMotion BoardMotion::of_deal(Size size, ui::Time start, ui::Time length) {
    constexpr double kWave = 0.55;
    constexpr double kFall = 0.7;
    BoardMotion motion(size, start, length);
    for (int x = 0; x < size.width; ++x) {
        for (int y = 0; y < size.height; ++y) {
            motion.paths_[motion.index({x, y})] = {0, size.height + 1, kWave * x / size.width, kFall};
        }
    }
    motion.end_ = motion.moment(kWave + kFall + kBounce);
    return motion;
}

BoardMotion::Offset BoardMotion::offset(Cell cell, ui::Time now) const {
    if (now >= end_) return {};
    const Path& path = paths_[index(cell)];
    const double time = share_at(now);
    Offset offset{.x = path.dx * (1 - ui::ease_in_out(clamp_share((time - path.slide_start) / kSlide)))};
    if (path.dy == 0) return offset;

    const double fall = clamp_share((time - path.fall_start) / path.fall_length);
    if (path.dy < 0) {
        offset.y = path.dy * (1 - ui::ease_in_out(fall));
    } else {
        const double bounce = clamp_share((time - path.fall_start - path.fall_length) / kBounce);
        offset.y = path.dy * (1 - fall * fall) + kBounceHeight * std::sin(bounce * std::numbers::pi);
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
