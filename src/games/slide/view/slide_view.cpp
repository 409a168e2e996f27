#include "games/slide/view/slide_view.hpp"

#include "games/slide/solver.hpp"
#include "games/slide/view/entry.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop::app {

using namespace std::chrono_literals;

SlideScene::SlideScene(Shell& shell)
    : PuzzleScene(shell, slide_entry(), 132),
      pictures_(shell),
      shown_(position()),
      solver_(shell.thinker, wake_the_loop) {
    place_tiles(0ms);
}

void SlideScene::open_file(const std::filesystem::path& path) {
    pictures_.adopt(path);
}

void SlideScene::place_tiles(ui::Time length) {
    for (int place = 0; place < position().place_count(); ++place) {
        const std::div_t at = std::div(place, position().side);
        glide(places_[position().at(place)][0], at.rem, length);
        glide(places_[position().at(place)][1], at.quot, length);
    }
    glide(completion_, is_over() ? 1 : 0, is_over() ? 1400ms : 0ms);
}

void SlideScene::show(const Change& change) {
    const slide::Position before = std::exchange(shown_, position());
    const bool same_game = change.type == ChangeType::Moved || change.type == ChangeType::Undone;
    place_tiles(same_game ? 150ms : 500ms * (before.side == position().side ? 1 : 0));
    if (change.type == ChangeType::Moved) shell_.sound("land");
    follow(before, same_game);
}

/// A line stays good when the player strays from it, by way of the steps back. So hints never go in circles.
void SlideScene::follow(const slide::Position& before, bool same_game) {
    hint_wanted_ = false;
    solver_.forget();
    if (!same_game) line_.reset();
    if (!line_) {
        settled_ = false;
        return;
    }
    const std::vector<int> steps = slide::run_to(before, before.at(position().place_of(slide::kGap)));
    const std::size_t length = line_->size();
    line_ = slide::line_after(*line_, steps);
    settled_ = settled_ && line_->size() + steps.size() == length;
}

void SlideScene::update() {
    if (std::optional<Answer> answer = solver_.take()) {
        if (answer->par) ledger().note_par(*answer->par);
        if (!line_ || answer->line.value().size() < line_->size()) line_ = std::move(answer->line);
        settled_ = true;
    }
    if (settled_ || solver_.is_busy() || !shell_.settings().coach) return;
    const bool needs_par = slide::is_exact(position()) && !progress().how.par;
    solver_.ask([needs_par, now = position(), start = game().start()](const std::stop_token& stop) {
        Answer answer{slide::solve(now, stop)};
        if (!needs_par) return answer;
        if (const auto whole = now == start ? answer.line : slide::solve(start, stop))
            answer.par = static_cast<int>(whole->size());
        return answer;
    });
}

std::optional<int> SlideScene::hinted_tile() const {
    if (!hint_wanted_ || !settled_ || !line_ || line_->empty()) return std::nullopt;
    return line_->front();
}

ui::Rect SlideScene::well_in(ui::Rect area, const ui::Screen& screen) const {
    return GridLayout({position().side, position().side}, area, screen).well();
}

void SlideScene::arrange_board(const ui::Screen& screen) {
    grid_ = GridLayout({position().side, position().side}, layout_.board, screen);
}

std::array<ui::Button, 2> SlideScene::tools() {
    const auto hint = [this] {
        ledger().note_hint();
        hint_wanted_ = true;
        shell_.sound("select");
        form_.set_focus(std::nullopt);
    };
    const auto next_picture = [this] {
        const Option& option = entry().preferences.front();
        entry().prefer(
            shell_, option.key,
            option.values.at((option.index_of(preference(option.key)) + 1) % option.values.size()));
    };
    return {hint_button(hint), {tr("Picture"), ui::Action::Tool, next_picture}};
}

/// An arrow pushes a tile that way, into the gap.
bool SlideScene::handle_board_command(const ui::Command& command) {
    if (command.action == ui::Action::Accept && hinted_tile()) return session().play(*hinted_tile());
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction) return false;
    mouse_.reset();
    const ui::Point gap =
        grid_.rect_of(cell_of_place(position().place_of(slide::kGap), position().side)).centre();
    if (const auto tile =
            tile_at(gap - ui::Point{direction->x * grid_.cell_side(), direction->y * grid_.cell_side()}))
        session().play(*tile);
    return true;
}

std::optional<int> SlideScene::tile_at(ui::Point point) const {
    const std::optional<Cell> cell = grid_.cell_at(point);
    if (!cell) return std::nullopt;
    return position().at((position().side - 1 - cell->y) * position().side + cell->x);
}

void SlideScene::handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& /*screen*/) {
    mouse_ = pointer.touch ? std::nullopt : std::optional(pointer.at);
    const std::optional<int> tile = tile_at(pointer.at);
    if (!tile || pointer.phase != ui::Pointer::Phase::Press || is_over()) return;
    if (!session().play(*tile) && *tile != slide::kGap) shell_.sound("lone");
}

void SlideScene::draw_board(ui::Painter& painter, const ui::Screen& screen) {
    const auto corner_of = [this](int tile) {
        const auto& [column, row] = places_.at(tile);
        return grid_.point_at(column.at(shell_.now), position().side - row.at(shell_.now));
    };
    SlideMarks marks{.corner_of = corner_of, .completion = completion_.at(shell_.now)};
    if (const auto tile = mouse_ && !is_over() ? tile_at(*mouse_) : std::nullopt)
        marks.lit = slide::run_to(position(), *tile);
    draw_tiles(painter, screen, pictures_, grid_, position(), marks);
    if (const std::optional<int> tile = hinted_tile()) {
        const ui::Point corner = corner_of(*tile);
        draw_advice(painter, screen, {corner.x, corner.y, grid_.cell_side(), grid_.cell_side()},
                    shell_.assets);
    }
}

void SlideScene::draw_details(ui::Painter& painter, const ui::Screen& screen) {
    ui::Rect card = layout_.details;
    ui::draw_card(painter, screen, card);
    const ui::Rect preview = card.cut_left(std::min(card.h, card.w / 2));
    draw_tiles(painter, screen, pictures_, GridLayout({position().side, position().side}, preview, screen),
               slide::solved(position().side, position().blank));
    ui::draw_note(painter, screen, card, tr("Slide the tiles into this order."),
                  {screen.px(15, 17), screen.palette().muted});
}

void SlideScene::fill_in(ScoreCard& card, const ui::Palette& palette) const {
    int home = 0;
    for (int tile = 1; tile < position().place_count(); ++tile)
        home += position().at(position().home_of(tile)) == tile ? 1 : 0;
    card.share = 1.0 * home / (position().place_count() - 1);
    const std::optional<int> par = progress().how.par;
    card.status = par ? tr("Par {}", *par) : tr("{} in place", home);
    if (is_over() || !shell_.settings().coach) return;
    card.note = tr("Thinking…");
    if (!settled_ || !line_) return;
    card.note = slide::is_exact(position()) ? tr("Fewest left: {}", line_->size())
                                            : tr("At most {} left", line_->size());
    card.note_color = palette.good;
}

void SlideScene::sum_up(Verdict& verdict, SummaryLine& line) const {
    const std::optional<int> par = progress().how.par;
    line = {tr("Tiles"), std::to_string(position().place_count() - 1)};
    if (!par) return;
    verdict.stars = stars_for_count(position().steps, 2 * *par, 4 * *par);
    line = {tr("Fewest possible"), std::to_string(*par)};
}

}  // namespace fruitdrop::app
