#include "games/fruitdrop/view/board/fruit_board.hpp"

#include <memory>

#include "games/fruitdrop/view/board/move_sounds.hpp"
#include "games/fruitdrop/view/board/things.hpp"

namespace fruitdrop {

GridLayout fruit_grid(const BoardInPlay& game, ui::Rect area, const ui::Viewport& viewport) {
    constexpr int kLargestCellUnits = 110;
    const Side far_side = game.rules.closing_side == Side::Right ? Side::Left : Side::Right;
    return {game.board.size(), area, viewport, game.style.refills ? std::optional(far_side) : std::nullopt,
            kLargestCellUnits};
}

std::vector<Departure> FruitBoard::show(Change::Type change, const MoveEvents& events, Size size,
                                        const IsCollected& is_collected) {
    const ui::Time beat = context_.paced(kMoveLength);
    if (change != Change::Type::Moved) {
        settle();
        wake();
        if (change == Change::Type::Undone) motion_ = BoardMotion::of_undo(events, size, context_.now, beat);
        if (change == Change::Type::Opened) motion_ = BoardMotion::of_deal(size, context_.now, beat);
        return {};
    }
    wake();
    motion_ = BoardMotion::of_move(events, size, context_.now, beat);
    for (const auto& [time, sound] : sounds_of_move(events, motion_)) {
        if (time <= context_.now) {
            context_.sound(sound);
        } else {
            context_.sounds_to_come.emplace(time, sound);
        }
    }
    std::vector<Departure> departures = show_strike(std::get<Struck>(events.front()), is_collected);
    show_walkers(size.width, is_collected, departures);
    return departures;
}

std::vector<Departure> FruitBoard::show_strike(const Struck& struck, const IsCollected& is_collected) {
    const Cue cue = cue_now(context_);
    effects_.burst(struck, cue, is_collected);
    effects_.applaud(struck, cue);
    if (const int grade = pop_grade(struck.fruit.size()); grade > 0)
        seen_at_ = std::max(seen_at_, cue.after(1.6 + 0.75 * grade).start);
    std::vector<Departure> departures;
    for (const std::vector<Thing>* things : {&struck.fruit, &struck.broken}) {
        for (const Thing& thing : *things) {
            if (is_collected(thing))
                departures.push_back({thing, sprite_of(*cue.theme, thing), middle_of(thing.cell),
                                      motion_.struck_at(thing.cell)});
        }
    }
    return departures;
}

/// With reduced motion a hedgehog has left at once, and only its sound remains.
void FruitBoard::show_walkers(int width, const IsCollected& is_collected,
                              std::vector<Departure>& departures) {
    for (const BoardMotion::Leaver& leaver : motion_.leavers(context_.now)) {
        const Cue cue = cue_now(context_).at(leaver.leaves_at);
        const Sprite happy = hedgehog_sprite(context_.assets, *cue.theme, Face::Happy);
        const bool flies_on = is_collected(leaver.thing);
        const Walkers::WalkEnd end = walkers_.add(leaver.thing.cell, width, flies_on, happy, cue);
        effects_.debris().hearts(middle_of(leaver.thing.cell), cue);
        if (flies_on) departures.push_back({leaver.thing, happy, end.place, end.time});
        seen_at_ = std::max(seen_at_, cue.after(3).start);
    }
}

void FruitBoard::wake() {
    ghost_.reset();
    blinks_.wake(context_.now);
}

void FruitBoard::preview(const BoardInPlay& game, const Payoff& payoff) {
    if (payoff.moves.size() > 1 && payoff.moves.size() <= kMostMovesAhead &&
        !context_.settings().reduced_motion)
        ghost_.emplace(game, payoff, context_.now);
}

void FruitBoard::settle() {
    ghost_.reset();
    motion_ = {};
    seen_at_ = {};
    effects_.clear();
    walkers_.clear();
    blinks_.sleep();
    context_.sounds_to_come.clear();
}

bool FruitBoard::may_blink() const {
    return context_.has_focus && !context_.settings().reduced_motion;
}

/// A hedgehog needs a moment to get over its fright.
ui::Time FruitBoard::frets_until() const {
    return motion_.end() + context_.paced(kMoveLength);
}

Face FruitBoard::face_in(Cell cell) const {
    if (context_.now < frets_until() && motion_.disturbs(cell)) return Face::Worried;
    return may_blink() && blinks_.is_blinking(cell, context_.now) ? Face::Blinking : Face::Calm;
}

ui::Time FruitBoard::next_change() const {
    const ui::Time now = context_.now;
    if (is_previewing()) return ghost_->next_change(now);
    ui::Time next = std::min(
        {ui::moving_until(motion_.end(), now), effects_.next_change(now), walkers_.next_change(now)});
    for (const Cell cell : hedgehogs_) {
        if (face_in(cell) == Face::Worried) return now;
        if (may_blink()) next = std::min(next, blinks_.next_change(cell, now));
    }
    return next;
}

void FruitBoard::draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& place,
                      const BoardInPlay& game, const BoardMarks& marks) {
    const ui::Time now = context_.now;
    const GridLayout layout = place.moved(effects_.shake(viewport, now));
    art_.prepare(context_.theme(), layout.cell_side());
    hedgehogs_ = game.position.cells_with(Piece::Hedgehog);
    if (is_previewing()) return ghost_->draw(painter, viewport, context_.assets, art_, layout, now);
    ui::draw_board_ground(painter, viewport, layout.card());
    if (layout.lane()) draw_lane(painter, viewport, layout, game);

    painter.clip(layout.card().inset(viewport.px(ui::kRim)));
    effects_.draw_stains(painter, viewport, layout, now);
    painter.clip(layout.grid());
    draw_fruit(painter, layout, game.position);
    draw_leavers(painter, layout, game.board.size());
    painter.clip(layout.card());
    Marker{painter, viewport, context_.assets, art_, layout, game.position}.draw(marks, is_settled());
    painter.clip(std::nullopt);
}

void FruitBoard::draw_effects(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout) {
    walkers_.draw(painter, viewport, layout, context_.now);
    effects_.draw(painter, viewport, layout, context_.now);
}

void FruitBoard::draw_fruit(ui::Painter& painter, const GridLayout& layout,
                            const FruitPosition& position) const {
    const ui::Time now = context_.now;
    FruitPosition shown = position;
    std::vector<std::vector<ui::Point>> offsets;
    for (int x = 0; x < shown.board.width(); ++x) {
        auto& column = offsets.emplace_back();
        for (int y = 0; y < shown.board.height(); ++y) {
            if (motion_.hides({x, y}, now)) shown.put({{x, y}});
            column.push_back(is_settled() ? ui::Point{} : in_pixels(layout, motion_.offset({x, y}, now)));
        }
    }
    const auto offset_of = [&](Cell cell) { return offsets.begin()[cell.x].begin()[cell.y]; };
    const Group hedgehogs = shown.cells_with(Piece::Hedgehog);
    for (const Cell cell : hedgehogs) shown.put({cell});
    draw_things(painter, art_, layout, shown, offset_of);
    for (const Cell cell : hedgehogs) {
        const Face face = face_in(cell);
        const double tremble =
            face == Face::Worried ? 0.025 * std::sin(0.06 * static_cast<double>(now.count())) : 0;
        draw_sprite(painter, hedgehog_sprite(context_.assets, art_.theme(), face),
                    layout.rect_of(cell).moved(offset_of(cell) + in_pixels(layout, {tremble, 0})));
    }
}

/// Draws what is no longer in the position, but is still to be seen on the board.
void FruitBoard::draw_leavers(ui::Painter& painter, const GridLayout& layout, Size size) const {
    if (const std::vector<Thing> things = motion_.standing(context_.now); !things.empty()) {
        FruitPosition standing({Board(size)});
        for (const Thing& thing : things) standing.put(thing);
        draw_things(painter, art_, layout, standing, unmoved, Light::Bright);
    }
    for (const BoardMotion::Leaver& leaver : motion_.leavers(context_.now))
        draw_sprite(painter, hedgehog_sprite(context_.assets, art_.theme(), Face::Worried),
                    layout.rect_of(leaver.thing.cell).moved(in_pixels(layout, leaver.offset)));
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

ui::Picture picture_of(AppContext& context, const BoardInPlay& game, const BoardMarks& marks) {
    // Buttons are copied often, so the picture shares one copy of the position.
    return [board = std::make_shared<FruitBoard>(context), rules = FruitRules{game.rules, game.style},
            position = std::make_shared<const FruitPosition>(game.position),
            marks](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const BoardInPlay shown(rules, *position, *position);
        board->draw(painter, viewport.for_board(), fruit_grid(shown, box, viewport), shown, marks);
    };
}

}  // namespace fruitdrop
