#include "games/fruitdrop/view/popping/popping_view.hpp"

#include <algorithm>

#include "games/fruitdrop/view/board/thing_words.hpp"
#include "games/fruitdrop/view/popping/counts_card.hpp"

namespace fruitdrop {

void PoppingView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) {
    // The board follows the pointer behind the ending card too, so that the next board marks the right group.
    if (!screen_.has_ending() || pointer.phase != ui::Pointer::Phase::Press)
        board_.handle_pointer(pointer, viewport, board_in_play());
}

void PoppingView::pause(bool is_covered) {
    if (is_covered) board_.covered();
}

void PoppingView::show_change(const Change& change, Change::Type shown_as, const MoveEvents& events) {
    const auto is_collected = [&](const Thing& thing) { return collector_.collects(thing); };
    collector_.follow(change, board_.show(shown_as, events, board_in_play(), is_collected));
    move_words_ = shown_as == Change::Type::Moved ? move_in_words(events, context_.theme()) : "";
    if (!change.is_within_game()) shown_score_ = ui::Tween(session_.game().count());
    glide(shown_score_, session_.game().count(), ui::Time(400));
}

std::string PoppingView::goal_words(const Goal& goal) const {
    return goal.names_a_kind()
               ? kind_in_words(static_cast<Kind>(goal.amount), context_.theme()) + ": " + goal_text(goal)
               : goal_text(goal);
}

Group PoppingView::leftovers() const {
    const FruitPosition& position = board_in_play().position;
    Group cells;
    for (int x = 0; x < position.board.width(); ++x) {
        for (int y = 0; y < position.board.height(); ++y) {
            if (!position.at({x, y}).is_empty()) cells.push_back({x, y});
        }
    }
    return cells;
}

void PoppingView::lay_out(const ui::Viewport& viewport) {
    viewport_ = viewport;
}

Panel PoppingView::panel() {
    Panel panel = BoardView::panel();
    panel.score.figure = std::to_string(shown_score());
    panel.details = counts_card(board_in_play(), context_.theme(), card_art_);
    return panel;
}

void PoppingView::add_group_label(ScoreCard& card) const {
    if (!viewport_ || session_.is_over()) return;
    if (std::string label = board_.label_off_board(board_in_play(), marks(), *viewport_); !label.empty()) {
        card.note = std::move(label);
        card.note_tone = Tone::Highlight;
    }
}

void PoppingView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    board_.draw(painter, viewport, board_in_play(),
                {.is_live = !session_.is_over(), .has_focus = screen_.board_has_focus()}, marks());
}

ui::Time PoppingView::next_change() const {
    return std::min(BoardView::next_change(), board_.next_change());
}

}  // namespace fruitdrop
