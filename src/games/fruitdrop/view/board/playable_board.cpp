#include "games/fruitdrop/view/board/playable_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/cell_names.hpp"
#include "games/fruitdrop/view/board/group_label.hpp"

namespace fruitdrop {
namespace {

/// Finds the fruit nearest to `from`, preferring the lower of two. An empty board gives its corner.
Cell nearest_fruit(const Board& board, Cell from) {
    Cell nearest;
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

/// Returns the group that playing `cell` would remove, which is empty for a lone fruit.
Group group_at(const BoardInPlay& game, std::optional<Cell> cell) {
    const Group group = cell ? find_group(game.board, *cell) : Group{};
    return group.size() < kSmallestGroup ? Group{} : group;
}

}  // namespace

bool PlayableBoard::handle_command(const ui::Command& command, const BoardInPlay& game) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != ui::Action::Accept) return false;
    if (!direction && cursor_.cell()) {
        press(cursor_.cell(), context_.settings().two_clicks, game);
        return true;
    }
    cursor_.step(direction.value_or(ui::Point{}));
    // The outline follows the cursor, so a group that the cursor has left must not stay selected.
    if (std::ranges::count(group_at(game, selected_), *cursor_.cell()) == 0) selected_.reset();
    return true;
}

void PlayableBoard::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport,
                                   const BoardInPlay& game) {
    double_click_.pointer_moved(pointer.at, std::min(viewport.px(ui::kPointerSlack), grid_.cell_side() / 2));
    cursor_.follow(pointer);
    if (pointer.phase != ui::Pointer::Phase::Press || double_click_.blocks(context_.now)) return;
    if (press(grid_.cell_at(pointer.at), pointer.touch || context_.settings().two_clicks, game))
        double_click_.arm(pointer.at, context_.now);
}

bool PlayableBoard::press(std::optional<Cell> cell, bool selects_first, const BoardInPlay& game) {
    const Group earlier = group_at(game, std::exchange(selected_, std::nullopt));
    if (!cell || game.board.at(*cell) == kEmpty) return false;
    if (group_at(game, cell).empty()) {
        context_.sound("lone");
    } else if (selects_first && std::ranges::count(earlier, *cell) == 0) {
        selected_ = cell;
        context_.sound("select");
    } else {
        return play_(*cell);
    }
    return false;
}

void PlayableBoard::covered() {
    board_.settle();
    cursor_.forget_mouse();
}

void PlayableBoard::show(Change::Type change, const MoveEvents& events, const BoardInPlay& game) {
    context_.settings().has_played |= change == Change::Type::Moved;
    board_.show(change, events, game.board.size());
    if (cursor_.is_placed()) cursor_.place(nearest_fruit(game.board, *cursor_.cell()));
    selected_.reset();
    double_click_.disarm();
}

void PlayableBoard::show_cursor() {
    cursor_.step({});
}

void PlayableBoard::place_cursor(Cell cell) {
    cursor_.place(cell);
    selected_.reset();
}

void PlayableBoard::draw(ui::Painter& painter, const ui::Viewport& viewport, const BoardInPlay& game,
                         BoardState state, BoardMarks marks) {
    const bool is_live = state.is_live && has_move(game.board);
    const bool shows_cursor = is_live && state.has_focus && cursor_.is_placed();
    const Group aimed_at = is_live ? aimed_group(game) : Group{};
    if (!aimed_at.empty()) marks.group = aimed_at;
    marks.selected = selected_.has_value();
    if (shows_cursor) marks.cursor = cursor_.cell();
    board_.draw(painter, viewport, grid_, game, marks);
    if (aimed_at.empty() || !board_.is_settled()) return;
    if (const std::optional<ui::Rect> place = label_place(aimed_at, game.rules, marks, viewport))
        draw_group_label(painter, viewport, *place, group_label(aimed_at, game.rules));
}

Group PlayableBoard::aimed_group(const BoardInPlay& game) const {
    return group_at(game, selected_ ? selected_ : cursor_.cell());
}

std::optional<ui::Rect> PlayableBoard::label_place(const Group& group, const Rules& rules,
                                                   const BoardMarks& marks,
                                                   const ui::Viewport& viewport) const {
    // On the board, the label would hide the fruit that a hint names.
    const bool is_advised = !marks.lit.empty() && std::ranges::count(marks.advice, group.front()) > 0;
    return is_advised ? std::nullopt : place_label(group_label(group, rules), group, grid_, viewport);
}

std::string PlayableBoard::label_off_board(const BoardInPlay& game, const BoardMarks& marks,
                                           const ui::Viewport& viewport) const {
    const Group group = aimed_group(game);
    if (group.empty() || !board_.is_settled() || label_place(group, game.rules, marks, viewport)) return "";
    return group_label(group, game.rules);
}

std::string PlayableBoard::cursor_words(const BoardInPlay& game) const {
    const std::optional<Cell> cell = cursor_.cell();
    if (!cell) return "";
    if (game.board.at(*cell) == kEmpty) return cell_name(*cell) + ": " + tr("empty");
    const auto size = static_cast<int>(group_at(game, cell).size());
    return fmt::format(
        "{}: {}, {}", cell_name(*cell), kind_in_words(game.board.at(*cell), context_.theme()),
        size == 0 ? tr("alone") : tr("a group of {} for {} points", size, game.rules.points(size)));
}

}  // namespace fruitdrop
