#include "games/fruitdrop/view/board/playable_board.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "base/cell_names.hpp"
#include "games/fruitdrop/view/board/group_label.hpp"
#include "games/fruitdrop/view/board/thing_words.hpp"

namespace fruitdrop {
namespace {

/// Finds the fruit nearest to `from`, preferring the lower of two. An empty board gives its corner.
Cell nearest_fruit(const FruitPosition& position, Cell from) {
    const Board& board = position.board;
    Cell nearest;
    int least = std::numeric_limits<int>::max();
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const int distance = std::abs(x - from.x) + std::abs(y - from.y);
            if (position.at({x, y}).is_empty() || distance >= least) continue;
            least = distance;
            nearest = {x, y};
        }
    }
    return nearest;
}

/// Returns the group that playing `cell` would remove, which is empty for a lone fruit.
Group group_at(const BoardInPlay& game, std::optional<Cell> cell) {
    return cell ? move_at(game.position, *cell) : Group{};
}

bool is_same_move(const Group& first, const Group& second) {
    return !second.empty() && std::ranges::count(first, second.front()) > 0;
}

}  // namespace

bool PlayableBoard::handle_command(const ui::Command& command, const BoardInPlay& game) {
    board_.wake();
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != ui::Action::Accept) return false;
    if (!direction && cursor_.cell()) {
        press(cursor_.cell(), context_.settings().two_clicks, game);
        return true;
    }
    cursor_.step(direction.value_or(ui::Point{}));
    // The outline follows the cursor, so a group that the cursor has left must not stay selected.
    if (!is_same_move(group_at(game, selected_), group_at(game, cursor_.cell()))) selected_.reset();
    return true;
}

void PlayableBoard::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport,
                                   const BoardInPlay& game) {
    // A preview goes on while the pointer wanders beside the board.
    if (!board_.is_previewing() || grid_.cell_at(pointer.at)) board_.wake();
    double_click_.pointer_moved(pointer.at, std::min(viewport.px(ui::kPointerSlack), grid_.cell_side() / 2));
    cursor_.follow(pointer);
    if (pointer.phase != ui::Pointer::Phase::Press || double_click_.blocks(context_.now)) return;
    if (press(grid_.cell_at(pointer.at), pointer.touch || context_.settings().two_clicks, game)) {
        double_click_.arm(pointer.at, context_.now);
        has_popped_ = true;
    } else if (pointer.touch && selected_ && !has_popped_) {
        context_.say(tr("Tap the group again to pop it"));
    }
}

bool PlayableBoard::press(std::optional<Cell> cell, bool selects_first, const BoardInPlay& game) {
    const Group earlier = group_at(game, std::exchange(selected_, std::nullopt));
    if (!cell || game.position.at(*cell).is_empty()) return false;
    if (group_at(game, cell).empty()) {
        context_.sound("lone");
        if (rule_of(game.position.at(*cell).piece).is_wild)
            context_.say(tr("Choose a fruit beside the rainbow"));
    } else if (selects_first && !is_same_move(earlier, group_at(game, cell))) {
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

std::vector<Departure> PlayableBoard::show(Change::Type change, const MoveEvents& events,
                                           const BoardInPlay& game, const IsCollected& is_collected) {
    context_.settings().has_played |= change == Change::Type::Moved;
    if (cursor_.is_placed()) cursor_.place(nearest_fruit(game.position, *cursor_.cell()));
    selected_.reset();
    double_click_.disarm();
    return board_.show(change, events, game.board.size(), is_collected);
}

void PlayableBoard::show_cursor() {
    cursor_.step({});
}

void PlayableBoard::lead_to(const Payoff& payoff, const BoardInPlay& game) {
    cursor_.place(payoff.moves.front());
    board_.preview(game, payoff);
    selected_.reset();
}

void PlayableBoard::draw(ui::Painter& painter, const ui::Viewport& viewport, const BoardInPlay& game,
                         BoardState state, BoardMarks marks) {
    const bool is_live = state.is_live && has_move(game.position);
    const bool shows_cursor = is_live && state.has_focus && cursor_.is_placed();
    const std::optional<Struck> struck = is_live ? strike_to_mark(game, marks) : std::nullopt;
    if (struck) {
        marks.group = struck->taken();
        marks.new_pod = struck->new_pod;
        for (const Thing& thing : struck->broken) marks.breaking.push_back(thing.cell);
    }
    marks.selected = selected_.has_value();
    const bool is_on_hint = marks.payoff && cursor_.cell() == marks.payoff->moves.front();
    if (shows_cursor && !is_on_hint) marks.cursor = cursor_.cell();
    board_.draw(painter, viewport, grid_, game, marks);
    if (!struck || !board_.is_settled()) return;
    if (const std::optional<ui::Rect> place = label_place(*struck, game.position, marks, viewport))
        draw_group_label(painter, viewport, *place, group_label(*struck));
}

/// A payoff marks its own move, and a second outline or a label would only hide its picture.
std::optional<Struck> PlayableBoard::strike_to_mark(const BoardInPlay& game, const BoardMarks& marks) const {
    const std::optional<Cell> cell = selected_ ? selected_ : cursor_.cell();
    const bool is_hinted = !selected_ && marks.payoff &&
                           is_same_move(group_at(game, marks.payoff->moves.front()), group_at(game, cell));
    return cell && !is_hinted && !board_.is_previewing() ? game.strike(*cell) : std::nullopt;
}

std::optional<ui::Rect> PlayableBoard::label_place(const Struck& struck, const FruitPosition& position,
                                                   const BoardMarks& marks,
                                                   const ui::Viewport& viewport) const {
    const Group group = struck.taken();
    Group in_sight = marks.flagged;
    for (const PieceRule& rule : kPieceRules) {
        const Group cells = position.cells_with(rule.piece);
        in_sight.insert(in_sight.end(), cells.begin(), cells.end());
    }
    return place_label(group_label(struck), group, in_sight, grid_, viewport);
}

std::string PlayableBoard::label_off_board(const BoardInPlay& game, const BoardMarks& marks,
                                           const ui::Viewport& viewport) const {
    const std::optional<Struck> struck = strike_to_mark(game, marks);
    return struck && board_.is_settled() && !label_place(*struck, game.position, marks, viewport)
               ? group_label(*struck)
               : "";
}

std::string PlayableBoard::cursor_words(const BoardInPlay& game) const {
    const std::optional<Cell> cell = cursor_.cell();
    if (!cell) return "";
    const Thing thing = game.position.at(*cell);
    const std::string words = cell_name(*cell) + ": " + thing_in_words(thing, context_.theme());
    if (const std::optional<Struck> struck = game.strike(*cell))
        return words + ", " + tr("a group of {} for {} points", struck->fruit.size(), struck->points);
    return thing.piece == Piece::None && !thing.is_empty() ? words + ", " + tr("alone") : words;
}

}  // namespace fruitdrop
