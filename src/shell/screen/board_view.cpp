#include "shell/screen/board_view.hpp"

#include "shell/screen/cue_now.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/usual_panel.hpp"

namespace fruitdrop {

int stars_for_count(int count, int best, int good) {
    if (count <= best) return 3;
    return count <= good ? 2 : 1;
}

BoardView::BoardView(GameScreen& screen)
    : screen_(screen), context_(screen.context()), session_(screen.session()) {}

void BoardView::show_ending(const Change& change) {
    screen_.start_ending(moving_until_, change.new_best || session_.is_won() || session_.has_beaten_par());
}

void BoardView::celebrate(Celebration size, ui::Time delay) {
    shower_.start(size, cue_now(context_).at(context_.now + delay));
}

void BoardView::end_effects() {
    effects_.clear();
    flights_.clear();
    shower_.clear();
}

void BoardView::pop(const Group& cells, Kind kind, int points) {
    Struck struck{.kind = kind};
    for (const Cell cell : cells) struck.fruit.push_back({cell, kind});
    effects_.burst(struck, cue_now(context_));
    if (points != 0) effects_.float_points(cells.front(), points, cue_now(context_));
}

ui::Time BoardView::animate(ui::Time length) {
    moving_until_ = std::max(moving_until_, context_.now + context_.paced(length));
    return context_.paced(length);
}

void BoardView::glide(ui::Tween& tween, double target, ui::Time length) {
    if (tween.target() != target) tween.move_to(target, context_.now, animate(length));
}

void BoardView::draw_pops(ui::Painter& painter, const ui::Viewport& viewport) {
    effects_.draw(painter, viewport, grid(), context_.now);
}

void BoardView::draw_effects(ui::Painter& painter, const ui::Viewport& viewport) {
    flights_.draw(
        painter, viewport, grid(), [&](std::size_t goal) { return screen_.goal_centre(goal); }, context_.now);
    draw_pops(painter, viewport);
    shower_.draw(painter, viewport, context_.now);
}

Panel BoardView::panel() {
    return usual_panel(screen_);
}

std::optional<Ending> BoardView::ending() const {
    return usual_ending(session_);
}

ui::Time BoardView::next_change() const {
    const ui::Time now = context_.now;
    return std::min({ui::moving_until(moving_until_, now), effects_.next_change(now),
                     flights_.next_change(now), shower_.next_change(now)});
}

std::string BoardView::preference(const std::string& key) const {
    return screen_.entry().preference(context_.settings(), key);
}

}  // namespace fruitdrop
