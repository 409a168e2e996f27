#include "games/lights/view/lights_view.hpp"

#include "base/cell_names.hpp"
#include "base/join.hpp"
#include "games/lights/view/lamps.hpp"

namespace fruitdrop::lights {

using namespace std::chrono_literals;

LightsView::LightsView(GameScreen& screen) : BoardView(screen), advisor_(screen.advisor_as<LightsAdvisor>()) {
    light_up({});
}

bool LightsView::handle_command(const ui::Command& command) {
    const std::optional<ui::Point> direction = ui::direction_of(command.action);
    if (!direction && command.action != ui::Action::Accept) return false;
    if (!direction && cursor_.cell()) return screen_.play(Rules::write_move(*cursor_.cell()));
    cursor_.step(direction.value_or(ui::Point{}));
    return true;
}

void LightsView::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& /*viewport*/) {
    cursor_.follow(pointer);
    const std::optional<Cell> cell = grid().cell_at(pointer.at);
    if (cell && pointer.phase == ui::Pointer::Phase::Press) screen_.play(Rules::write_move(*cell));
}

void LightsView::show(const Change& change) {
    const Cell* press = game_as<GameOf<Rules>>().move_of(change);
    shows_hint_ = false;
    if (press == nullptr) {
        shows_solution_ = false;
        cursor_.place(std::nullopt);
    }
    light_up(press != nullptr ? *press : Cell{});
    if (change.type == Change::Type::Moved) context_.sound(position().is_on(*press) ? "pop4" : "pop1");
}

void LightsView::show_hint() {
    shows_hint_ = true;
    cursor_.place(advisor_.solution().front());
}

void LightsView::light_up(Cell origin) {
    for (int x = 0; x < position().size.width; ++x) {
        for (int y = 0; y < position().size.height; ++y) {
            const int away = std::min(5, position().steps_between(origin, {x, y}));
            glide(glow_[{x, y}], position().is_on({x, y}) ? 1 : 0, 160ms + 140ms * away);
        }
    }
}

void LightsView::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    LampMarks marks{[this](Cell cell) { return glow_.at(cell).at(context_.now); }};
    if (screen_.board_has_focus()) marks.aim = cursor_.cell();
    if (shows_hint_) marks.advice = {advisor_.solution().front()};
    if (shows_solution_) marks.advice = advisor_.solution();
    draw_lamps(painter, viewport, context_, grid(), position(), marks);
}

std::string LightsView::rule_or_solution() const {
    constexpr std::size_t kMostListed = 16;
    const Group& solution = advisor_.solution();
    std::string note = tr("A press flips a light and the four beside it. Put them all out.");
    if (position().wraps)
        note = tr("The edges wrap round: a press at one also flips the light at the far side.");
    if (shows_solution_) {
        note = solution.size() <= kMostListed
                   ? tr("Press the starred lights in any order: {}", join(cell_names(solution), " "))
                   : tr("Press the {} starred lights in any order.", solution.size());
    }
    return note;
}

Panel LightsView::panel() {
    Panel panel = BoardView::panel();
    const auto toggle_solution = [this] {
        screen_.with_help(kSolutionKey, [this] { shows_solution_ = !shows_solution_; });
    };
    panel.tools.push_back(screen_.hint_button());
    (shows_solution_ ? panel.offers : panel.menu)
        .push_back({"solution", shows_solution_ ? tr("Hide") : tr("Solution"), kSolutionKey, toggle_solution,
                    context_.settings().coach || shows_solution_});
    panel.note = {rule_or_solution(), shows_solution_ ? Tone::Highlight : Tone::Plain};
    panel.score.share = 1 - 1.0 * position().lit_count() / game_as<GameOf<Rules>>().start().lit_count();
    panel.score.status = tr("Par {}", *advisor_.par());
    panel.score.note = tr_count("{} light on", "{} lights on", position().lit_count());
    return panel;
}

std::optional<Ending> LightsView::ending() const {
    std::optional<Ending> ending = BoardView::ending();
    if (!ending) return ending;
    const int par = *advisor_.par();
    ending->heading = tr("Lights out!");
    ending->stars = stars_for_count(position().presses, par, 2 * par + 2);
    ending->rows.push_back({tr("Fewest possible"), std::to_string(par)});
    ending->evidence = Group{};
    return ending;
}

std::string LightsView::cursor_words() const {
    const std::optional<Cell> cell = cursor_.cell();
    if (!cell) return "";
    return cell_name(*cell) + ": " + (position().is_on(*cell) ? tr("light on") : tr("light off"));
}

}  // namespace fruitdrop::lights
