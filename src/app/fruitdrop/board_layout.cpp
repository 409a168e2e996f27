#include "app/fruitdrop/board_layout.hpp"

namespace fruitdrop::app {

BoardLayout::BoardLayout(const Game& game, ui::Rect area, const ui::Screen& screen) {
    constexpr int kLargestCellUnits = 110;
    constexpr int kManyCells = 24;
    const Size size = game.board().size();
    const bool has_lane = game.style().refills;
    const int padding = std::max(size.width, size.height) > kManyCells ? screen.px(7) : screen.px(7, 16);
    const int lane_gap = has_lane ? padding : 0;
    const int columns = size.width + (has_lane ? 1 : 0);

    const ui::Rect room = area.inset(padding);
    cell_side_ = std::clamp(std::min((room.w - lane_gap) / columns, room.h / size.height), 1,
                            screen.px(kLargestCellUnits));
    grid_ = area.centred({columns * cell_side_ + lane_gap, size.height * cell_side_});
    well_ = grid_.inset(-padding);
    if (!has_lane) return;
    lane_ = game.rules().closing_side == Side::Right ? grid_.cut_left(cell_side_, lane_gap)
                                                     : grid_.cut_right(cell_side_, lane_gap);
}

}  // namespace fruitdrop::app
