#include "shell/screen/puzzle_frame.hpp"

#include "shell/art/score_format.hpp"
#include "shell/pages/games_page.hpp"
#include "shell/pages/menu_page.hpp"

namespace fruitdrop::app {
namespace {

using ui::Action;

struct MeasureWords {
    std::string caption;
    std::string label;
};

MeasureWords words_for(Measure measure) {
    switch (measure) {
        case Measure::Moves: return {tr("MOVES"), tr("Moves")};
        case Measure::Seconds: return {tr("TIME"), tr("Time")};
        default: return {tr("SCORE"), tr("Final score")};
    }
}

}  // namespace

int stars_for_count(int count, int best, int good) {
    if (count <= best) return 3;
    return count <= good ? 2 : 1;
}

PuzzleFrame::PuzzleFrame(Shell& shell, const PuzzleEntry& entry, int details_units)
    : GameScene(shell), entry_(entry), details_units_(details_units) {}

bool PuzzleFrame::is_over() const {
    const Standing standing = progress().standing;
    return standing == Standing::Won || standing == Standing::Lost;
}

void PuzzleFrame::announce(ChangeType change) {
    if (std::exchange(was_over_, is_over()) != is_over() || change == ChangeType::Opened)
        form_.set_focus(std::nullopt);
    tell_of(change);
    if (change != ChangeType::Moved) {
        effects_.clear();
        if (change == ChangeType::Opened) return shell_.sound("deal");
        return shell_.sound(change == ChangeType::WentForward ? "redo" : "undo");
    }
    const Progress now = progress();
    if (now.standing == Standing::Playing) return;
    ending_until_ = shell_.now + std::chrono::seconds(1);
    const bool is_best =
        is_over() && now.best_of_others && as_score(entry_.measure, now.figure) > *now.best_of_others;
    if (is_best) shell_.say(tr("New best"));
    const bool triumph = is_best || now.standing == Standing::Won;
    shell_.sound(triumph ? "cleared" : "over");
    if (triumph) effects_.celebrate(kStage, kMostKinds, shell_.now, shell_.paced(kMoveLength));
}

ui::Time PuzzleFrame::animate(ui::Time length) {
    moving_until_ = std::max(moving_until_, shell_.now + shell_.paced(length));
    return shell_.paced(length);
}

void PuzzleFrame::glide(ui::Tween& tween, double target, ui::Time length) {
    if (tween.target() != target) tween.move_to(target, shell_.now, animate(length));
}

void PuzzleFrame::pop(const Group& cells, Kind kind, int points) {
    effects_.pop({kind, cells, points}, shell_.now, shell_.paced(kMoveLength));
}

GridLayout PuzzleFrame::stage(const ui::Screen& screen) const {
    return {kStage, well_in(layout_.board, screen), screen};
}

ui::Time PuzzleFrame::next_change() const {
    return is_live()
               ? shell_.now
               : std::min(ui::moving_until(moving_until_, shell_.now), effects_.next_change(shell_.now));
}

ui::Button PuzzleFrame::hint_button(std::function<void()> press) const {
    const bool enabled = shell_.settings().coach && progress().standing == Standing::Playing;
    return {tr("Hint"), Action::Hint, std::move(press), enabled, true};
}

ui::Button PuzzleFrame::restart_button() {
    return {is_over() ? tr("Try again") : tr("Restart"), Action::Restart,
            shell_.on_the_board([this] { restart(); }), progress().has_moves};
}

ui::Button PuzzleFrame::new_game_button() {
    return {tr("New game"), Action::NewGame, [this] { deal_another(); }, true, is_over()};
}

ui::Button PuzzleFrame::choose_button() {
    return {tr("Choose…"), Action::ChooseGame, [this] { show_choices(); }};
}

ui::Button PuzzleFrame::menu_button() const {
    return {tr("Menu"), Action::Back, [this] { shell_.show<MenuPage>(); }};
}

ui::Button PuzzleFrame::help_button() const {
    return {tr("How to play"), Action::Help, [this] { shell_.show<HelpPage>(entry_.help(shell_)); }};
}

ui::Button PuzzleFrame::fruit_drop_button() const {
    return {tr("Back to Fruit Drop"), Action::FruitDrop, [this] { shell_.scenes.turn_to(nullptr); }};
}

std::array<ui::Button, 2> PuzzleFrame::history_buttons() {
    return {{{tr("Undo"), Action::Undo, [this] { undo(Reach::AnyGame); }, progress().can_undo},
             {tr("Redo"), Action::Redo, [this] { redo(Reach::AnyGame); }, progress().can_redo}}};
}

std::vector<ui::Button> PuzzleFrame::buttons() {
    const auto [first_tool, second_tool] = tools();
    const auto [undo_button, redo_button] = history_buttons();
    return {first_tool,       second_tool,       undo_button,     redo_button,
            restart_button(), new_game_button(), choose_button(), menu_button()};
}

std::vector<ui::Button> PuzzleFrame::end_buttons() {
    const ui::Button more{tr("More…"), Action::MorePuzzles, [this] { shell_.show<MorePuzzlesPage>(); }};
    return {new_game_button(), restart_button(), history_buttons().front(), more,
            choose_button(),   menu_button()};
}

void PuzzleFrame::arrange(const ui::Screen& screen) {
    update();
    lay_out({.well_in = [&](ui::Rect area) { return well_in(area, screen); },
             .over = is_over(),
             .details_units = details_units_},
            is_over() ? end_buttons() : buttons(), screen);
    arrange_board(screen);
}

std::string PuzzleFrame::subtitle() const {
    const Progress now = progress();
    if (!now.how.daily.empty()) return tr("Daily board") + " · " + now.how.daily;
    const std::string variant = entry_.describe(now.origin.variant);
    return now.origin.seed ? variant + " · " + tr("Seed {}", *now.origin.seed) : variant;
}

void PuzzleFrame::draw_panel(ui::Painter& painter, const ui::Screen& screen) {
    const Progress now = progress();
    const Measure measure = entry_.measure;
    const std::string time = duration_text(now.how.milliseconds);
    draw_header(painter, screen, layout_.header, tr(entry_.title), subtitle(),
                shell_.settings().shows_clock && measure != Measure::Seconds ? time : "");

    if (const std::string words = notice(); words.empty()) {
        ScoreCard card{words_for(measure).caption, figure_text(measure, now.figure),
                       now.best ? score_text(measure, *now.best) : "—"};
        card.note_color = screen.palette().muted;
        fill_in(card, screen.palette());
        draw_score_card(painter, screen, layout_.score, card);
    } else {
        ui::draw_note(painter, screen, layout_.score, words,
                      {screen.px(16, 18), screen.palette().text, ui::Align::Centre});
    }
    if (!is_over()) return draw_details(painter, screen);

    const bool won = now.standing == Standing::Won;
    Verdict verdict{won ? tr("Solved!") : tr("Game over"), won};
    Summary summary{{{}, {tr("Time"), time}, {words_for(measure).label, figure_text(measure, now.figure)}}};
    if (measure == Measure::Seconds) summary[1] = {tr("Hints"), now.how.used_hint ? tr("Yes") : tr("No")};
    sum_up(verdict, summary.front());
    draw_summary_card(painter, screen, layout_.details, verdict, summary, shell_.assets.sprites.at("star"));
}

void PuzzleFrame::draw_effects(ui::Painter& painter, const ui::Screen& screen) {
    if (effects_.next_change(shell_.now) == ui::kNever) return;
    const GridLayout grid = stage(screen);
    effect_art_.prepare(shell_.theme(), grid.cell_side());
    painter.clip(well_in(layout_.board, screen));
    effects_.draw(painter, screen, grid, effect_art_, shell_.assets, shell_.now);
    painter.clip(std::nullopt);
}

void PuzzleFrame::draw(ui::Painter& painter, const ui::Screen& screen) {
    draw_board(painter, screen);
    draw_effects(painter, screen);
    draw_panel(painter, screen);
    form_.draw(painter, screen);
}

}  // namespace fruitdrop::app
