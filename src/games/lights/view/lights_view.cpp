#include "games/lights/view/lights_view.hpp"

#include "base/join.hpp"
#include "games/fruitdrop/moves.hpp"
#include "games/lights/view/entry.hpp"
#include "games/lights/view/lamps.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop::app {

using namespace std::chrono_literals;

LightsScene::LightsScene(Shell& shell) : PuzzleScene(shell, lights_entry(), 108) {
    follow({});
}

void LightsScene::follow(Cell origin) {
    solution_ = lights::solve(position()).value();
    if (!progress().how.par)
        ledger().note_par(static_cast<int>(lights::solve(game().start()).value().size()));
    for (int x = 0; x < position().size.width; ++x) {
        for (int y = 0; y < position().size.height; ++y) {
            // The change spreads from the press.
            const int away = std::min(5, std::abs(x - origin.x) + std::abs(y - origin.y));
            glide(glow_[{x, y}], position().is_on({x, y}) ? 1 : 0, 160ms + 140ms * away);
        }
    }
}

void LightsScene::show(const Change& change) {
    shows_hint_ = false;
    if (change.type != ChangeType::Moved && change.type != ChangeType::Undone) {
        shows_solution_ = false;
        cursor_ = {};
    }
    follow(change.move);
    if (change.type == ChangeType::Moved) shell_.sound(position().is_on(change.move) ? "pop4" : "pop1");
}

ui::Rect LightsScene::well_in(ui::Rect area, const ui::Screen& screen) const {
    return GridLayout(position().size, area, screen).well();
}

void LightsScene::arrange_board(const ui::Screen& screen) {
    grid_ = GridLayout(position().size, layout_.board, screen);
}

std::array<ui::Button, 2> LightsScene::tools() {
    const auto hint = [this] {
        ledger().note_hint();
        shows_hint_ = true;
        shell_.sound("select");
        form_.set_focus(std::nullopt);
        cursor_.place(solution_.front());
    };
    const auto toggle_solution = [this] {
        ledger().note_hint();
        shows_solution_ = !shows_solution_;
    };
    return {hint_button(hint),
            {shows_solution_ ? tr("Hide") : tr("Solution"), ui::Action::Tool, toggle_solution,
             shell_.settings().coach || shows_solution_}};
}

bool LightsScene::handle_board_command(const ui::Command& command) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != ui::Action::Accept) return false;
    if (!direction && cursor_.cell()) return session().play(*cursor_.cell());
    cursor_.step(direction.value_or(ui::Point{}), position().size);
    return true;
}

void LightsScene::handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& /*screen*/) {
    const std::optional<Cell> cell = grid_.cell_at(pointer.at);
    cursor_.place(pointer.touch ? std::nullopt : cell);
    if (cell && pointer.phase == ui::Pointer::Phase::Press) session().play(*cell);
}

void LightsScene::draw_board(ui::Painter& painter, const ui::Screen& screen) {
    LampMarks marks{[this](Cell cell) { return glow_.at(cell).at(shell_.now); }};
    if (board_has_focus()) marks.aim = cursor_.cell();
    if (shows_hint_) marks.advice = {solution_.front()};
    if (shows_solution_) marks.advice = solution_;
    draw_lamps(painter, screen, shell_, grid_, position(), marks);
    if (is_over()) draw_banner(painter, screen, grid_.well(), tr("Lights out!"));
}

void LightsScene::draw_details(ui::Painter& painter, const ui::Screen& screen) {
    std::string note = tr("A press flips a light and the four beside it. Put them all out.");
    if (shows_solution_) {
        constexpr std::size_t kMostListed = 16;
        note = solution_.size() <= kMostListed
                   ? tr("Press the starred lights in any order: {}", join(cell_names(solution_), " "))
                   : tr("Press the {} starred lights in any order.", solution_.size());
    }
    ui::draw_note(painter, screen, layout_.details, note,
                  {screen.px(15, 17), shows_solution_ ? screen.palette().good : screen.palette().muted,
                   ui::Align::Centre});
}

void LightsScene::fill_in(ScoreCard& card, const ui::Palette& /*palette*/) const {
    const Size size = position().size;
    card.share = 1 - 1.0 * position().lit_count() / (size.width * size.height);
    card.status = tr("Par {}", par());
    card.note = tr_count("{} light on", "{} lights on", position().lit_count());
}

void LightsScene::sum_up(Verdict& verdict, SummaryLine& line) const {
    verdict.stars = stars_for_count(position().presses, par(), 2 * par() + 2);
    line = {tr("Fewest possible"), std::to_string(par())};
}

}  // namespace fruitdrop::app
