#include "games/fruitdrop/view/board/fruit_board.hpp"

#include <memory>
#include <set>

#include "games/fruitdrop/view/board/things.hpp"
#include "shell/art/icons.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop {
namespace {

ui::Point unmoved(Cell /*cell*/) {
    return {};
}

}  // namespace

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
    show_strike(std::get<Struck>(events.front()), beat);
    // With reduced motion a hedgehog has left at once, and only its sound remains.
    for (const BoardMotion::Leaver& leaver : motion_.leavers(context_.now)) {
        effects_.walk_off(leaver.thing.cell, size.width, leaver.leaves_at, beat);
        walkers_seen_at_ = leaver.leaves_at + 3 * beat;
    }
    if (std::ranges::any_of(events,
                            [](const MoveEvent& event) { return std::holds_alternative<WalkedOff>(event); }))
        context_.sounds_to_come.emplace(std::min(motion_.landing(), motion_.end()), "rescue");
    if (motion_.landing() != ui::kNever) context_.sounds_to_come.emplace(motion_.landing(), "land");
}

void FruitBoard::show_strike(const Struck& struck, ui::Time beat) {
    const ui::Time now = context_.now;
    std::map<Kind, Group> by_kind;
    for (const Thing& fruit : struck.fruit) {
        fruit.kind != kEmpty ? by_kind[fruit.kind].push_back(fruit.cell) : effects_.shatter(fruit, now, beat);
    }
    for (const auto& [kind, cells] : by_kind) effects_.pop({kind, cells}, now, beat);
    for (const Cell pod : struck.pods) effects_.shatter({pod, kEmpty, Piece::Pod}, now, beat);
    std::set<std::string> sounds{struck.pods.empty() ? pop_sound(struck.fruit.size()) : "burst"};
    for (const Thing& thing : struck.broken) {
        effects_.shatter(thing, now, beat);
        sounds.insert(thing.piece == Piece::Ice ? "thaw" : "smash");
    }
    if (struck.points != 0)
        effects_.float_points(struck.taken().front(), struck.fruit.size(), struck.points, now, beat);
    if (struck.new_pod) sounds.insert("sprout");
    for (const std::string& sound : sounds) context_.sound(sound);
}

void FruitBoard::settle() {
    motion_ = {};
    walkers_seen_at_ = {};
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
    draw_fruit(painter, layout, game.position);
    painter.clip(layout.card());
    draw_marks(painter, viewport, layout, game.position, marks);
    effects_.draw(painter, viewport, layout, art_, context_.assets, context_.now);
    painter.clip(std::nullopt);
}

void FruitBoard::draw_fruit(ui::Painter& painter, const GridLayout& layout,
                            const FruitPosition& position) const {
    if (is_settled()) return draw_things(painter, art_, layout, position, unmoved);

    const auto in_pixels = [&](BoardMotion::Offset offset) {
        return layout.point_at(offset.x, offset.y) - layout.point_at(0, 0);
    };
    FruitPosition shown = position;
    std::vector<std::vector<ui::Point>> offsets;
    for (int x = 0; x < shown.board.width(); ++x) {
        auto& column = offsets.emplace_back();
        for (int y = 0; y < shown.board.height(); ++y) {
            if (motion_.hides({x, y}, context_.now)) shown.put({{x, y}});
            column.push_back(in_pixels(motion_.offset({x, y}, context_.now)));
        }
    }
    draw_things(painter, art_, layout, shown,
                [&](Cell cell) { return offsets.begin()[cell.x].begin()[cell.y]; });
    for (const BoardMotion::Leaver& leaver : motion_.leavers(context_.now))
        draw_piece(painter, art_.theme(), rule_of(leaver.thing.piece).name,
                   layout.rect_of(leaver.thing.cell).moved(in_pixels(leaver.offset)));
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

void FruitBoard::draw_lifted(ui::Painter& painter, const GridLayout& layout, const FruitPosition& position,
                             const Group& group, int line, ui::Point lift, ui::Color edge,
                             ui::Color shadow) const {
    art_.draw_halo(painter, outline_of(position, group, layout, {}), 2 * line, shadow);
    art_.draw_halo(painter, outline_of(position, group, layout, lift), line, edge);
    // A piece has no tile to hide the middle of the halo.
    Group pieces = group;
    std::erase_if(pieces, [&](Cell cell) { return position.board.at(cell) != kEmpty; });
    for (const Cell cell : pieces)
        painter.rounded(layout.rect_of(cell).moved(lift).inset(line / 2), layout.cell_side() / 5, shadow);
    draw_things(
        painter, art_, layout, only(position, group), [&](Cell /*cell*/) { return lift; }, Light::Bright);
}

void FruitBoard::dim_unmarked(ui::Painter& painter, const ui::Palette& palette, const GridLayout& layout,
                              const FruitPosition& position, const BoardMarks& marks) const {
    constexpr double kDimness = 0.6;
    painter.fill(layout.grid(), ui::faded(palette.card, kDimness));
    draw_things(painter, art_, layout, only(position, marks.lit), unmoved);
}

void FruitBoard::draw_marks(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                            const FruitPosition& position, const BoardMarks& marks) const {
    const ui::Palette& palette = viewport.palette();
    const int side = layout.cell_side();
    const int line = mark_line(viewport, side);
    const bool lifts = is_settled() && !marks.group.empty();
    const ui::Point lift{0, lifts ? -std::min(side / 18, line) : 0};
    const bool advises = is_settled() && !marks.advice.empty();
    const bool on_advice = advises && lifts && std::ranges::count(marks.advice, marks.group.front()) > 0;
    if (is_settled() && !marks.lit.empty()) dim_unmarked(painter, palette, layout, position, marks);
    for (const Group* ringed : {&marks.ringed, &marks.blamed}) {
        if (is_settled() && !ringed->empty())
            draw_lifted(painter, layout, position, *ringed, line, {}, palette.warning, palette.card);
    }
    if (is_settled() && !marks.played.empty())
        draw_lifted(painter, layout, position, marks.played, line, {}, palette.text, palette.card);
    if (lifts && !on_advice)
        draw_lifted(painter, layout, position, marks.group, line, lift,
                    marks.selected ? palette.highlight : palette.text, palette.card);
    if (advises) {
        draw_lifted(painter, layout, position, marks.advice, line, on_advice ? lift : ui::Point{},
                    palette.good, palette.card);
    }
    if (lifts) draw_forecast(painter, viewport, layout, position, marks);
    if (marks.cursor) draw_cursor(painter, palette, layout.rect_of(*marks.cursor).moved(lift), line);
    if (is_settled()) draw_badges(painter, viewport, layout, marks);
}

/// What would break is ringed and wears a burst, so that it is not told by colour alone.
void FruitBoard::draw_forecast(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                               const FruitPosition& position, const BoardMarks& marks) const {
    const ui::Palette& palette = viewport.palette();
    const int side = layout.cell_side();
    for (const Cell cell : marks.breaking) {
        draw_lifted(painter, layout, position, {cell}, mark_line(viewport, side), {}, palette.gold,
                    palette.card);
        draw_badge(painter, viewport, layout.rect_of(cell).inset(side / 8), context_.assets, "burst",
                   palette.gold);
    }
    if (!marks.new_pod) return;
    const ui::Rect place = layout.rect_of(*marks.new_pod).inset(side / 8);
    painter.pill(place, ui::faded(palette.card, 0.75));
    draw_piece(painter, art_.theme(), rule_of(Piece::Pod).name, place);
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
            position = std::make_shared<const FruitPosition>(game.position),
            marks](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const BoardInPlay shown(rules, *position, *position);
        board->draw(painter, viewport, fruit_grid(shown, box, viewport), shown, marks);
    };
}

}  // namespace fruitdrop
