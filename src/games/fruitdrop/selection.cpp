#include "games/fruitdrop/selection.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace fruitdrop {
namespace {

/// `from` itself on an empty board. Of two as near, the lower.
Cell nearest_fruit(const Board& board, Cell from) {
    Cell nearest = from;
    int least = std::numeric_limits<int>::max();
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const int distance = std::abs(x - from.x) + std::abs(y - from.y);
            if (board.at({x, y}) == kEmpty || distance >= least) continue;
            least = distance;
            nearest = {x, y};
        }
    }
    return nearest;
}

}  // namespace

void Selection::point_at(std::optional<Cell> cell) {
    aim_ = cell;
    cursor_ = cell.value_or(cursor_);
    shows_cursor_ = false;
}

void Selection::move_cursor(int dx, int dy, const Board& board) {
    cursor_ = {std::clamp(cursor_.x + dx, 0, board.width() - 1),
               std::clamp(cursor_.y + dy, 0, board.height() - 1)};
    aim_ = cursor_;
    shows_cursor_ = true;
    // The outline follows the cursor, so a selection that the cursor has left must not hold it.
    if (std::ranges::count(marked(board), cursor_) == 0) selected_.reset();
}

void Selection::place_cursor(Cell cell) {
    aim_ = cursor_ = cell;
    shows_cursor_ = true;
    selected_.reset();
}

Selection::Press Selection::press(const Board& board, Clicks clicks) {
    const Group group = aim_ ? find_group(board, *aim_) : Group{};
    const bool was_selected = selected_ && std::ranges::count(group, *selected_) > 0;
    selected_.reset();
    if (group.empty()) return Press::Nothing;
    if (group.size() < kSmallestGroup) return Press::LoneFruit;
    if (clicks == Clicks::One || was_selected) return Press::Remove;
    selected_ = aim_;
    return Press::Selected;
}

void Selection::board_changed(const Board& board) {
    selected_.reset();
    if (!shows_cursor_) return;
    cursor_ = nearest_fruit(board, cursor_);
    move_cursor(0, 0, board);
}

Group Selection::marked(const Board& board) const {
    const std::optional<Cell> cell = selected_ ? selected_ : aim_;
    Group group = cell ? find_group(board, *cell) : Group{};
    if (group.size() < kSmallestGroup) group.clear();
    return group;
}

}  // namespace fruitdrop
