#include "games/slide/view/slide_view.hpp"

#include "games/slide/view/picture_shelf.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop::slide {

using namespace std::chrono_literals;

SlideView::SlideView(GameScreen& screen) : BoardView(screen), advisor_(screen.advisor_as<SlideAdvisor>()) {
    place_tiles(0ms);
}

/// An arrow pushes a tile that way, into the gap.
bool SlideView::handle_command(const ui::Command& command) {
    if (command.action == ui::Action::Accept && hinted()) return screen_.play(Rules::write_move(*hinted()));
    if (command.action == kNumbersKey) {
        screen_.entry().prefer(context_.settings(), "badges", shows_numbers(context_) ? "off" : "on");
        return true;
    }
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction) return false;
    if (shows_whole_) {
        shows_whole_ = false;
        return true;
    }
    mouse_.reset();
    const int side = grid().cell_side();
    const ui::Point gap = grid().rect_of(cell_of_place(position().place_of(kGap), position().side)).centre();
    if (const auto tile = tile_at(gap - ui::Point{direction->x * side, direction->y * side}))
        screen_.play(Rules::write_move(*tile));
    return true;
}

void SlideView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& /*viewport*/) {
    mouse_ = pointer.touch ? std::nullopt : std::optional(pointer.at);
    const std::optional<int> tile = tile_at(pointer.at);
    if (!tile || pointer.phase != ui::Pointer::Phase::Press || session_.game().is_over()) return;
    if (shows_whole_) {
        shows_whole_ = false;
        return;
    }
    if (!screen_.play(Rules::write_move(*tile)) && *tile != kGap) context_.sound("lone");
}

std::optional<int> SlideView::tile_at(ui::Point point) const {
    const std::optional<Cell> cell = grid().cell_at(point);
    if (!cell) return std::nullopt;
    return position().at((position().side - 1 - cell->y) * position().side + cell->x);
}

void SlideView::next_picture() {
    const Option& option = screen_.entry().preferences.front();
    const std::size_t next = (option.index_of(preference(option.key)) + 1) % option.values.size();
    screen_.entry().prefer(context_.settings(), option.key, option.values.at(next));
}

void SlideView::show(const Change& change) {
    shows_hint_ = false;
    shows_whole_ = false;
    // Tiles can only glide to a new deal from a board of the same size, which the grid still shows.
    const ui::Time dealing = grid().size().width == position().side ? 500ms : 0ms;
    place_tiles(change.is_within_game() ? 150ms : dealing);
    if (change.type == Change::Type::Moved) context_.sound("land");
}

void SlideView::show_hint() {
    shows_hint_ = true;
    shows_whole_ = false;
}

/// The hint is read from the advisor each time, so that it changes when a shorter line is found.
std::optional<int> SlideView::hinted() const {
    return shows_hint_ && advisor_.has_hint() ? std::optional(advisor_.line().front()) : std::nullopt;
}

void SlideView::update() {
    const bool lacks = look_for_own_picture(context_) && context_.own_picture.is_missing();
    if (!std::exchange(lacks_picture_, lacks) && lacks)
        context_.say(tr("Press {} to pick your own picture, or drop one on the window",
                        ui::key_label(kOwnPictureKey)));
}

void SlideView::place_tiles(ui::Time length) {
    for (int place = 0; place < position().place_count(); ++place) {
        const std::div_t at = std::div(place, position().side);
        glide(places_[position().at(place)][0], at.rem, length);
        glide(places_[position().at(place)][1], at.quot, length);
    }
    const bool is_over = session_.game().is_over();
    glide(completion_, is_over ? 1 : 0, is_over ? 1400ms : 0ms);
}

ui::Button SlideView::whole_picture_button() {
    const auto face = [this](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) {
        card = card.inset(viewport.px(4, 8));
        const ui::Rect preview = viewport.is_tall() ? card.cut_left(std::min(card.h, card.w / 2))
                                                    : card.cut_top(std::min(card.w, card.h * 3 / 4));
        draw_tiles(painter, viewport, context_, place_in(preview, viewport),
                   solved(position().side, position().blank));
        ui::draw_paragraph(painter, card,
                           shows_whole_ ? tr("Back to the tiles") : tr("See the whole picture"),
                           {viewport.px(ui::kNoteText), viewport.palette().muted, ui::Align::Centre});
    };
    return {.id = "whole-picture",
            .label = tr("Whole picture"),
            .shortcut = kWholePictureKey,
            .press = [this] { shows_whole_ = !shows_whole_; },
            .face = face};
}

void SlideView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    if (shows_whole_)
        return draw_tiles(painter, viewport, context_, grid(), solved(position().side, position().blank),
                          {.completion = 1});
    const auto corner_of = [this](int tile) {
        const auto& [column, row] = places_.at(tile);
        return grid().point_at(column.at(context_.now), position().side - row.at(context_.now));
    };
    SlideMarks marks{.corner_of = corner_of, .completion = completion_.at(context_.now)};
    if (const auto tile = mouse_ && !session_.game().is_over() ? tile_at(*mouse_) : std::nullopt)
        marks.lit = run_to(position(), *tile);
    draw_tiles(painter, viewport, context_, grid(), position(), marks);
    if (!hinted()) return;
    const ui::Point corner = corner_of(*hinted());
    draw_advice(painter, viewport, {corner.x, corner.y, grid().cell_side(), grid().cell_side()},
                context_.assets);
}

void SlideView::add_figures(ScoreCard& card) const {
    int home = 0;
    for (int tile = 1; tile < position().place_count(); ++tile)
        home += position().at(position().home_of(tile)) == tile ? 1 : 0;
    card.share = 1.0 * home / (position().place_count() - 1);
    const std::optional<int> par = session_.info().par;
    card.status = par ? tr("Par {}", *par) : tr("{} in place", home);
    if (session_.game().is_over() || !context_.settings().coach || !session_.has_asked_for_help()) return;
    card.note = tr("Thinking…");
    if (!advisor_.has_hint()) return;
    const std::size_t left = advisor_.line().size();
    card.note = advisor_.is_shortest() ? tr("Fewest left: {}", left) : tr("At most {} left", left);
    card.note_tone = Tone::Good;
}

Panel SlideView::panel() {
    Panel panel = BoardView::panel();
    panel.tools.push_back(screen_.hint_button());
    panel.menu.push_back({"new-picture", tr("New picture"), kNextPictureKey, [this] { next_picture(); }});
    panel.keypad = {whole_picture_button()};
    panel.links.insert(panel.links.begin(), {"own-picture", tr("Own picture…"), kOwnPictureKey,
                                             [this] { choose_own_picture(screen_, thumbnails_); }});
    add_figures(panel.score);
    return panel;
}

std::optional<Ending> SlideView::ending() const {
    std::optional<Ending> ending = BoardView::ending();
    if (!ending) return ending;
    if (const std::optional<int> par = session_.info().par) {
        ending->stars = stars_for_count(position().steps, 2 * *par, 4 * *par);
        ending->rows.push_back({tr("Fewest possible"), std::to_string(*par)});
    }
    return ending;
}

/// The arrows push tiles into the gap, so the gap stands for the cursor unless the mouse is on a tile.
std::string SlideView::cursor_words() const {
    const int tile = (mouse_ ? tile_at(*mouse_) : std::nullopt).value_or(kGap);
    const std::div_t at = std::div(position().place_of(tile), position().side);
    return tr("row {}, column {}", at.quot + 1, at.rem + 1) + ": " +
           (tile == kGap ? tr("the gap") : tr("tile {}", tile));
}

}  // namespace fruitdrop::slide
