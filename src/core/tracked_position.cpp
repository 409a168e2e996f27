#include "core/tracked_position.hpp"

#include <utility>

namespace fruitdrop {

TrackedPosition::TrackedPosition(const Rules& rules, const Style& style, Position position)
    : rules_(rules), style_(style), position_(std::move(position)) {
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
    const std::optional<MoveReport> report = apply(position_, rules_, style_, cell);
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

}  // namespace fruitdrop
