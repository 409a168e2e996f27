#pragma once

#include "games/fruitdrop/fruit_game.hpp"
#include "shell/art/grid_layout.hpp"

namespace fruitdrop::app {

/// In a refill style, the lane shows the next column on the side that it comes in from.
class BoardLayout : public GridLayout {
public:
    BoardLayout() = default;
    BoardLayout(const Game& game, ui::Rect area, const ui::Screen& screen)
        : GridLayout(game.board().size(), area, screen, lane_side(game), kLargestCellUnits) {}

private:
    static constexpr int kLargestCellUnits = 110;

    static std::optional<Side> lane_side(const Game& game) {
        if (!game.style().refills) return std::nullopt;
        return game.rules().closing_side == Side::Right ? Side::Left : Side::Right;
    }
};

}  // namespace fruitdrop::app
