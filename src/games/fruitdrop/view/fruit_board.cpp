#include "games/fruitdrop/view/fruit_board.hpp"

#include <array>

#include "shell/art/overlays.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop::app {
namespace {

/// The tiles of `board`, each `offset_of` its cell. Like fruit merge while they move as one.
template <typename OffsetOf>
std::vector<Tile> tiles_of(const Board& board, const BoardLayout& layout, OffsetOf offset_of) {
    std::vector<Tile> tiles;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = 0; y < board.height(); ++y) {
            const Kind kind = board.at({x, y});
            if (kind == kEmpty) continue;
            const ui::Point offset = offset_of(Cell{x, y});
            const Joins joins([&](ui::Point step) {
                const Cell neighbour{x + step.x, y - step.y};
                return board.at(neighbour) == kind && offset_of(neighbour) == offset;
            });
            tiles.push_back({kind, layout.rect_of({x, y}).corner() + offset, joins});
        }
    }
    return tiles;
}

std::vector<Tile> tiles_at(const Board& board, const BoardLayout& layout, ui::Point offset) {
    return tiles_of(board, layout, [&](Cell /*cell*/) { return offset; });
}

}  // namespace

void BoardView::show(const Change& change, const Game& game) {
    if (change.type == Change::Type::Moved) return show_move(change.move, game);
    settle();
    const Size size = game.board().size();
    const ui::Time beat = shell_.paced(kMoveLength);
    switch (change.type) {
        case Change::Type::Undone:
            motion_ = BoardMotion::of_undo(change.move, size, shell_.now, beat);
            return shell_.sound("undo");
        case Change::Type::WentBack: return shell_.sound("undo");
        case Change::Type::WentForward: return shell_.sound("redo");
        default: motion_ = BoardMotion::of_deal(size, shell_.now, beat); return shell_.sound("deal");
    }
}

void BoardView::show_move(const MoveReport& move, const Game& game) {
    const ui::Time beat = shell_.paced(kMoveLength);
    motion_ = BoardMotion::of_move(move, game.board().size(), shell_.now, beat);
    effects_.pop(move, shell_.now, beat);
    shell_.sound(pop_sound(move.removed.size()));

    cues_.clear();
    if (motion_.landing() != ui::kNever) cues_.push_back({motion_.landing(), "land"});
    const Outcome outcome = game.outcome();
    if (outcome.over) cues_.push_back({motion_.end(), "over"});
    if (outcome.cleared) celebrate(game);
}

void BoardView::celebrate(const Game& game) {
    for (Cue& cue : cues_) {
        if (cue.sound == "over") cue.sound = "cleared";
    }
    effects_.celebrate(game.board().size(), game.kinds(), shell_.now, shell_.paced(kMoveLength));
}

void BoardView::settle() {
    motion_ = {};
    effects_.clear();
    cues_.clear();
}

ui::Time BoardView::next_change() const {
    return std::min(ui::moving_until(motion_.end(), shell_.now), effects_.next_change(shell_.now));
}

void BoardView::play_due_cues() {
    while (!cues_.empty() && cues_.front().at <= shell_.now) {
        shell_.sound(cues_.front().sound);
        cues_.erase(cues_.begin());
    }
}

void BoardView::draw(ui::Painter& painter, const ui::Screen& screen, const BoardLayout& layout,
                     const Game& game, const BoardMarks& marks) {
    play_due_cues();
    art_.prepare(shell_.theme(), layout.cell_side());
    ui::draw_card(painter, screen, layout.well());
    if (layout.lane()) draw_lane(painter, screen, layout, game);

    painter.clip(layout.grid());
    draw_fruit(painter, layout, game.board());
    painter.clip(layout.well());
    draw_marks(painter, screen, layout, game.board(), marks);
    effects_.draw(painter, screen, layout, art_, shell_.assets, shell_.now);
    painter.clip(std::nullopt);
}

void BoardView::draw_fruit(ui::Painter& painter, const BoardLayout& layout, const Board& board) const {
    if (is_settled()) return art_.draw(painter, tiles_at(board, layout, {}));

    Board shown = board;
    std::vector<std::vector<ui::Point>> offsets;
    for (int x = 0; x < board.width(); ++x) {
        auto& column = offsets.emplace_back();
        for (int y = 0; y < board.height(); ++y) {
            if (motion_.hides({x, y}, shell_.now)) shown.set({x, y}, kEmpty);
            const auto [dx, dy] = motion_.offset({x, y}, shell_.now);
            column.push_back(layout.point_at(dx, dy) - layout.point_at(0, 0));
        }
    }
    art_.draw(painter,
              tiles_of(shown, layout, [&](Cell cell) { return offsets.begin()[cell.x].begin()[cell.y]; }));
}

void BoardView::draw_lane(ui::Painter& painter, const ui::Screen& screen, const BoardLayout& layout,
                          const Game& game) const {
    const ui::Rect lane = layout.lane().value_or(ui::Rect{});
    Board next(game.board().size());
    for (int y = 0; const Kind kind : next_column(game.position().supply, next.height()))
        next.set({0, y++}, kind);

    const ui::Rect ground = lane.inset(-screen.px(2, 4));
    painter.rounded(ground, lane.w / 4, screen.palette().track);
    art_.draw(painter, tiles_at(next, layout, {lane.x - layout.grid().x, 0}));
    // The veil says that this column cannot be played yet.
    painter.rounded(ground, lane.w / 4, ui::faded(screen.palette().card, 0.4));
}

void BoardView::draw_lifted(ui::Painter& painter, const BoardLayout& layout, const Board& board,
                            const Group& group, int line, ui::Point lift, ui::Color edge,
                            ui::Color shadow) const {
    Board alone(board.size());
    for (const Cell cell : group) alone.set(cell, board.at(cell));
    const std::vector<Tile> tiles = tiles_at(alone, layout, lift);
    art_.draw_halo(painter, tiles_at(alone, layout, {}), 2 * line, shadow);
    art_.draw_halo(painter, tiles, line, edge);
    art_.draw(painter, tiles, Light::Bright);
}

void BoardView::draw_marks(ui::Painter& painter, const ui::Screen& screen, const BoardLayout& layout,
                           const Board& board, const BoardMarks& marks) const {
    const ui::Palette& palette = screen.palette();
    const int side = layout.cell_side();
    const int line = mark_line(screen, side);
    const bool lifts = is_settled() && !marks.group.empty();
    const ui::Point lift{0, lifts ? -std::min(side / 18, line) : 0};
    const bool advises = is_settled() && !marks.advice.empty();
    const bool on_advice = advises && lifts && std::ranges::count(marks.advice, marks.group.front()) > 0;
    if (lifts && !on_advice)
        draw_lifted(painter, layout, board, marks.group, line, lift,
                    marks.selected ? palette.highlight : palette.text, palette.card);
    if (advises) {
        draw_lifted(painter, layout, board, marks.advice, line, on_advice ? lift : ui::Point{}, palette.good,
                    palette.card);
    }
    if (marks.cursor) draw_cursor(painter, palette, layout.rect_of(*marks.cursor).moved(lift), line);
    if (advises) draw_star(painter, screen, layout.rect_of(std::ranges::max(marks.advice)), shell_.assets);
}

}  // namespace fruitdrop::app
