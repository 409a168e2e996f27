#include "shell/screen/board_view.hpp"

#include "shell/screen/usual_panel.hpp"

namespace fruitdrop {

int stars_for_count(int count, int best, int good) {
    if (count <= best) return 3;
    return count <= good ? 2 : 1;
}

BoardView::BoardView(GameScreen& screen)
    : screen_(screen), context_(screen.context()), session_(screen.session()) {}

void BoardView::show_ending(const Change& change) {
    if (change.new_best) context_.say(tr("New best"));
    const bool triumph = change.new_best || session_.is_won() || session_.has_beaten_par();
    context_.sounds_to_come.emplace(context_.now, triumph ? "cleared" : "over");
    if (triumph) celebrate();
}

void BoardView::celebrate() {
    effects_.celebrate(grid().size(), context_.now, context_.paced(kMoveLength));
}

void BoardView::pop(const Group& cells, Kind kind, int points) {
    effects_.pop({kind, cells, points}, context_.now, context_.paced(kMoveLength));
}

ui::Time BoardView::animate(ui::Time length) {
    moving_until_ = std::max(moving_until_, context_.now + context_.paced(length));
    return context_.paced(length);
}

void BoardView::glide(ui::Tween& tween, double target, ui::Time length) {
    if (tween.target() != target) tween.move_to(target, context_.now, animate(length));
}

void BoardView::draw_effects(ui::Painter& painter, const ui::Viewport& viewport) {
    if (effects_.next_change(context_.now) == ui::kNever) return;
    effect_art_.prepare(context_.theme(), grid().cell_side());
    painter.clip(grid().card());
    effects_.draw(painter, viewport, grid(), effect_art_, context_.assets, context_.now);
    painter.clip(std::nullopt);
}

Panel BoardView::panel() {
    return usual_panel(screen_);
}

ui::Time BoardView::next_change() const {
    return std::min(ui::moving_until(moving_until_, context_.now), effects_.next_change(context_.now));
}

std::string BoardView::preference(const std::string& key) const {
    return screen_.entry().preference(context_.settings(), key);
}

}  // namespace fruitdrop
