// The part of EditorView that paints and draws the board.
#include "games/fruitdrop/view/editor/editor_view.hpp"

#include "base/cell_names.hpp"
#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/board/thing_words.hpp"
#include "games/fruitdrop/view/board/things.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop {

bool EditorView::handle_command(const ui::Command& command) {
    using ui::Action;
    if (const std::optional<ui::Point> direction = ui::direction_of(command.action)) {
        cursor_.step(*direction);
    } else if (command.action == Action::Hint) {
        const std::vector<Brush> brushes = all_brushes();
        choose(brush_ == brushes.back() ? brushes.front() : *std::next(std::ranges::find(brushes, brush_)));
    } else if (command.action == Action::Accept || command.action == Action::Erase ||
               command.action == Action::Delete) {
        cursor_.cell() ? paint(command.action == Action::Accept ? brush_ : Brush{}, *cursor_.cell())
                       : cursor_.step({});
    } else {
        return false;
    }
    return true;
}

void EditorView::handle_digit(ui::Digit digit) {
    choose({static_cast<Kind>(digit.value)});
    if (cursor_.is_placed()) paint(brush_, *cursor_.cell());
}

void EditorView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& /*viewport*/) {
    using Phase = ui::Pointer::Phase;
    cursor_.follow(pointer);
    const std::optional<Cell> cell = grid().cell_at(pointer.at);
    if (pointer.phase == Phase::OtherPress && cell && !stroke_) paint({}, *cell);
    if (pointer.phase == Phase::Press && cell) stroke_ = {draft().board, pointer.at};
    if (stroke_ && pointer.phase != Phase::Leave) extend_stroke(pointer.at);
    if (pointer.phase == Phase::Release) end_stroke();
}

/// A quick hand passes several cells between two events, so the way between them is painted too.
void EditorView::extend_stroke(ui::Point to) {
    const ui::Point from = std::exchange(stroke_->last, to);
    const ui::Point way = to - from;
    const int steps = 1 + 2 * std::max(std::abs(way.x), std::abs(way.y)) / grid().cell_side();
    for (int step = 1; step <= steps; ++step) {
        if (const auto cell = grid().cell_at(from + ui::Point{way.x * step / steps, way.y * step / steps}))
            brush_.paint(stroke_->board, *cell, last_fruit_);
    }
}

void EditorView::end_stroke() {
    if (!stroke_) return;
    LevelParts next = draft();
    next.board = std::exchange(stroke_, std::nullopt)->board;
    editing_.change_to(next);
}

void EditorView::pause(bool is_covered) {
    end_stroke();
    if (is_covered) cursor_.forget_mouse();
}

void EditorView::choose(Brush brush) {
    brush_ = brush;
    if (brush.kind != kEmpty) last_fruit_ = brush.kind;
    explains_brush_ = brush.piece != Piece::None;
    screen_.focus_on_board();
}

void EditorView::paint(Brush brush, Cell cell) {
    LevelParts next = draft();
    if (!next.board.board.contains(cell)) return;
    brush.paint(next.board, cell, last_fruit_);
    editing_.change_to(next);
}

void EditorView::show(const Change& change) {
    stroke_.reset();
    explains_brush_ = false;
    level_ = level_of_draft(draft());
    if (cursor_.is_placed() && !draft().board.board.contains(*cursor_.cell())) cursor_.place(Cell{});
    if (!change.is_within_game()) suggested_.clear();
    if (change.type == Change::Type::Moved) context_.sound("select");
}

void EditorView::update() {
    const DraftAdvisor::Findings& findings = editing_.findings();
    const bool has_suggestion = findings.suggestion || findings.is_final;
    if (has_suggestion) suggested_ = editing_.suggested_goals();
    context_.needs_layout |= std::exchange(had_suggestion_, has_suggestion) != has_suggestion;
}

GridLayout EditorView::place_in(ui::Rect area, const ui::Viewport& viewport) const {
    return fruit_grid({draft().rules, draft().board, draft().board}, area, viewport);
}

std::string EditorView::cursor_words() const {
    const std::optional<Cell> cell = cursor_.cell();
    return cell ? cell_name(*cell) + ": " + thing_in_words(draft().board.at(*cell), context_.theme()) : "";
}

void EditorView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    const FruitPosition& board = stroke_ ? stroke_->board : draft().board;
    const ui::Palette& palette = viewport.palette();
    const int side = grid().cell_side();
    ui::draw_board_ground(painter, viewport, grid().card());
    for (int x = 0; x < board.board.width(); ++x) {
        for (int y = 0; y < board.board.height(); ++y) {
            if (board.at({x, y}).kind == kEmpty)
                painter.rounded(grid().rect_of({x, y}).inset(std::max(1, side / 16)), side / 6,
                                ui::mix(palette.card, palette.track, 0.6));
        }
    }
    art_.prepare(context_.theme(), side);
    draw_things(painter, art_, grid(), board, unmoved);
    if (const std::optional<Cell> cell = cursor_.cell(); cell && screen_.board_has_focus())
        draw_cursor(painter, palette, grid().rect_of(*cell), mark_line(viewport, side));
}

}  // namespace fruitdrop
