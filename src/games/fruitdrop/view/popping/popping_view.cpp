#include "games/fruitdrop/view/popping/popping_view.hpp"

#include <algorithm>

#include "games/fruitdrop/view/popping/counts_card.hpp"

namespace fruitdrop {

void PoppingView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) {
    if (!ending_card_.has_ending() || pointer.phase != ui::Pointer::Phase::Press)
        return board_.handle_pointer(pointer, viewport, board_in_play());
    if (room().contains(pointer.at)) press_on_ending();
}

void PoppingView::pause(bool is_covered) {
    if (!is_covered) return;
    board_.covered();
    ending_card_.skip();
}

void PoppingView::show_change(const Change& change, Change::Type shown_as, const MoveEvents& events) {
    board_.show(shown_as, events, board_in_play());
    ending_card_.follow(change);
    if (!change.is_within_game()) shown_score_ = ui::Tween(session_.game().count());
    glide(shown_score_, session_.game().count(), ui::Time(400));
}

void PoppingView::lay_out(const ui::Viewport& viewport) {
    viewport_ = viewport;
    ending_card_.set_ending(ending());
}

Panel PoppingView::panel() {
    Panel panel = BoardView::panel();
    panel.score.figure = std::to_string(shown_score());
    panel.summary.reset();
    panel.details = counts_card(board_in_play(), context_.theme(), card_art_);
    panel.over_board = ending_card_.card_on(grid().card());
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
    return std::min({BoardView::next_change(), board_.next_change(), ending_card_.next_change()});
}

}  // namespace fruitdrop
