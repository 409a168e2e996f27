#include "core/tracked_position.hpp"

#include <utility>

namespace fruitdrop {

Tracker::Tracker(Size size) : size_(size) {
    for (int x = 0; x < size.width; ++x) {
        for (int y = 0; y < size.height; ++y) origins_.emplace_back(Cell{x, y});
    }
    places_ = origins_;
}

std::size_t Tracker::index_of(Cell cell) const {
    const int index = cell.x * size_.height + cell.y;
    return static_cast<std::size_t>(index);
}

std::optional<Cell> Tracker::lift(Cell cell) {
    const bool is_on_board = cell.x >= 0 && cell.x < size_.width;
    return is_on_board ? std::exchange(origins_[index_of(cell)], std::nullopt) : std::nullopt;
}

std::optional<Cell> Tracker::remove(Cell cell) {
    const std::optional<Cell> origin = lift(cell);
    if (origin) places_[index_of(*origin)].reset();
    return origin;
}

void Tracker::move(std::span<const Shift> shifts) {
    std::vector<std::optional<Cell>> moving;
    moving.reserve(shifts.size());
    for (const Shift& shift : shifts) moving.push_back(lift(shift.from));
    for (std::size_t index = 0; index < moving.size(); ++index) {
        origins_[index_of(shifts[index].to)] = moving[index];
        if (moving[index]) places_[index_of(*moving[index])] = shifts[index].to;
    }
}

TrackedPosition::TrackedPosition(const Rules& rules, const Style& style, Position position)
    : rules_(rules), style_(style), position_(std::move(position)), tracker_(position_.board.size()) {}

Group TrackedPosition::play(Cell cell) {
    const std::optional<MoveReport> report = apply(position_, rules_, style_, cell);
    if (!report) return {};
    Group taken;
    for (const Cell removed : report->removed) {
        if (const std::optional<Cell> origin = tracker_.remove(removed)) taken.push_back(*origin);
    }
    tracker_.move(report->shifts);
    return taken;
}

}  // namespace fruitdrop
