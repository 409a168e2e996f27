#include "shell/art/grid_layout.hpp"

namespace fruitdrop {

GridLayout::GridLayout(Size size, ui::Rect area, const ui::Viewport& viewport, std::optional<Side> lane_side,
                       int most_units)
    : size_(size) {
    constexpr int kManyCells = 24;
    const bool has_lane = lane_side.has_value();
    const int padding = std::max(size.width, size.height) > kManyCells ? viewport.px(7) : viewport.px(7, 16);
    const int lane_gap = has_lane ? padding : 0;
    const int columns = size.width + (has_lane ? 1 : 0);

    const ui::Rect room = area.inset(padding);
    cell_side_ =
        std::clamp(std::min((room.w - lane_gap) / columns, room.h / size.height), 1, viewport.px(most_units));
    grid_ = area.centred({columns * cell_side_ + lane_gap, size.height * cell_side_});
    card_ = grid_.inset(-padding);
    if (!has_lane) return;
    lane_ = lane_side == Side::Left ? grid_.cut_left(cell_side_, lane_gap)
                                    : grid_.cut_right(cell_side_, lane_gap);
}

}  // namespace fruitdrop
