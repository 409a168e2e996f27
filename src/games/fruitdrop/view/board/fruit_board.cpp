#include "games/fruitdrop/view/board/fruit_board.hpp"

#include <memory>

#include "shell/art/overlays.hpp"

namespace fruitdrop {

GridLayout fruit_grid(const BoardInPlay& game, ui::Rect area, const ui::Viewport& viewport) {
    constexpr int kLargestCellUnits = 110;
    const Side far_side = game.rules.closing_side == Side::Right ? Side::Left : Side::Right;
    return {game.board.size(), area, viewport, game.style.refills ? std::optional(far_side) : std::nullopt,
            kLargestCellUnits};
}

void FruitBoard::show(Change::Type change, const MoveEvents& events, Size size) {
    const ui::Time beat = context_.paced(kMoveLength);
    if (change != Change::Type::Moved) {
        settle();
        if (change == Change::Type::Undone) motion_ = BoardMotion::of_undo(events, size, context_.now, beat);
        if (change == Change::Type::Opened) motion_ = BoardMotion::of_deal(size, context_.now, beat);
        return;
    }
    motion_ = BoardMotion::of_move(events, size, context_.now, beat);
    for (const MoveEvent& event : events) {
        if (const auto* popped = std::get_if<Popped>(&event)) {
            effects_.pop({popped->kind, popped->cells, popped->points}, context_.now, beat);
            context_.sound(pop_sound(popped->cells.size()));
        }
    }
    if (motion_.landing() != ui::kNever) context_.sounds_to_come.emplace(motion_.landing(), "land");
}

void FruitBoard::settle() {
    motion_ = {};
    effects_.clear();
    context_.sounds_to_come.clear();
}

ui::Time FruitBoard::next_change() const {
    return std::min(ui::moving_until(motion_.end(), context_.now), effects_.next_change(context_.now));
}

void FruitBoard::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                      const BoardInPlay& game, const BoardMarks& marks) {
    art_.prepare(context_.theme(), layout.cell_side());
    ui::draw_card(painter, viewport, layout.card());
    if (layout.lane()) draw_lane(painter, viewport, layout, game);

    painter.clip(layout.grid());
    draw_fruit(painter, layout, game.board);
    painter.clip(layout.card());
    draw_marks(painter, viewport, layout, game.board, marks);
    effects_.draw(painter, viewport, layout, art_, context_.assets, context_.now);
    painter.clip(std::nullopt);
}

void FruitBoard::draw_fruit(ui::Painter& painter, const GridLayout& layout, const Board& board) const {
    if (is_settled()) return art_.draw(painter, tiles_at(board, layout, {}));

    Board shown = board;
    std::vector<std::vector<ui::Point>> offsets;
    for (int x = 0; x < board.width(); ++x) {
        auto& column = offsets.emplace_back();
        for (int y = 0; y < board.height(); ++y) {
            if (motion_.hides({x, y}, context_.now)) shown.set({x, y}, kEmpty);
            const auto [dx, dy] = motion_.offset({x, y}, context_.now);
            column.push_back(layout.point_at(dx, dy) - layout.point_at(0, 0));
        }
    }
    art_.draw(painter,
              tiles_of(shown, layout, [&](Cell cell) { return offsets.begin()[cell.x].begin()[cell.y]; }));
}

void FruitBoard::draw_lane(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                           const BoardInPlay& game) const {
    const ui::Rect lane = layout.lane().value_or(ui::Rect{});
    Board next(game.board.size());
    for (int y = 0; const Kind kind : next_column(game.position.supply, next.height()))
        next.set({0, y++}, kind);

    const ui::Rect ground = lane.inset(-viewport.px(2, 4));
    painter.rounded(ground, lane.w / 4, viewport.palette().track);
    art_.draw(painter, tiles_at(next, layout, {lane.x - layout.grid().x, 0}));
    // The next column is drawn faded, to show that it cannot be played yet.
    painter.rounded(ground, lane.w / 4, ui::faded(viewport.palette().card, 0.4));
}

void FruitBoard::draw_lifted(ui::Painter& painter, const GridLayout& layout, const Board& board,
                             const Group& group, int line, ui::Point lift, ui::Color edge,
                             ui::Color shadow) const {
    Board alone(board.size());
    for (const Cell cell : group) alone.set(cell, board.at(cell));
    const std::vector<Tile> tiles = tiles_at(alone, layout, lift);
    art_.draw_halo(painter, tiles_at(alone, layout, {}), 2 * line, shadow);
    art_.draw_halo(painter, tiles, line, edge);
    art_.draw(painter, tiles, Light::Bright);
}

void FruitBoard::dim_unmarked(ui::Painter& painter, const ui::Palette& palette, const GridLayout& layout,
                              const Board& board, const BoardMarks& marks) const {
    constexpr double kDimness = 0.6;
    Board lit(board.size());
    for (const Cell cell : marks.lit) lit.set(cell, board.at(cell));
    painter.fill(layout.grid(), ui::faded(palette.card, kDimness));
    art_.draw(painter, tiles_at(lit, layout, {}));
}

void FruitBoard::draw_marks(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                            const Board& board, const BoardMarks& marks) const {
    const ui::Palette& palette = viewport.palette();
    const int side = layout.cell_side();
    const int line = mark_line(viewport, side);
    const bool lifts = is_settled() && !marks.group.empty();
    const ui::Point lift{0, lifts ? -std::min(side / 18, line) : 0};
    const bool advises = is_settled() && !marks.advice.empty();
    const bool on_advice = advises && lifts && std::ranges::count(marks.advice, marks.group.front()) > 0;
    if (is_settled() && !marks.lit.empty()) dim_unmarked(painter, palette, layout, board, marks);
    for (const Group* ringed : {&marks.ringed, &marks.blamed}) {
        if (is_settled() && !ringed->empty())
            draw_lifted(painter, layout, board, *ringed, line, {}, palette.warning, palette.card);
    }
    if (is_settled() && !marks.played.empty())
        draw_lifted(painter, layout, board, marks.played, line, {}, palette.text, palette.card);
    if (lifts && !on_advice)
        draw_lifted(painter, layout, board, marks.group, line, lift,
                    marks.selected ? palette.highlight : palette.text, palette.card);
    if (advises) {
        draw_lifted(painter, layout, board, marks.advice, line, on_advice ? lift : ui::Point{}, palette.good,
                    palette.card);
    }
    if (marks.cursor) draw_cursor(painter, palette, layout.rect_of(*marks.cursor).moved(lift), line);
    if (is_settled()) draw_badges(painter, viewport, layout, marks);
}

void FruitBoard::draw_badges(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                             const BoardMarks& marks) const {
    const ui::Palette& palette = viewport.palette();
    const auto badge = [&](const Group& group, const char* sprite, ui::Color color) {
        if (!group.empty())
            draw_badge(painter, viewport, layout.rect_of(std::ranges::max(group)), context_.assets, sprite,
                       color);
    };
    badge(marks.advice, "star", palette.good);
    badge(marks.played, "tick", palette.text);
    badge(marks.blamed, "cross", palette.warning);
    for (const Cell cell : marks.flagged)
        draw_badge(painter, viewport, layout.rect_of(cell).inset(layout.cell_side() / 8), context_.assets,
                   "flag", palette.gold);
}

ui::Picture picture_of(AppContext& context, const BoardInPlay& game, const BoardMarks& marks) {
    // Buttons are copied often, so the picture shares one copy of the position.
    return [board = std::make_shared<FruitBoard>(context), rules = FruitRules{game.rules, game.style},
            position = std::make_shared<const Position>(game.position),
            marks](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const BoardInPlay shown(rules, *position, *position);
        board->draw(painter, viewport, fruit_grid(shown, box, viewport), shown, marks);
    };
}

}  // namespace fruitdrop
