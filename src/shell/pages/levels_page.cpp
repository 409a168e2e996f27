#include "shell/pages/levels_page.hpp"

#include <array>

#include "base/translate.hpp"
#include "store/queries.hpp"
#include "ui/painter.hpp"

namespace fruitdrop::app {
namespace {

/// For the first puzzles, which tools/make_puzzles.cpp lays out to match.
constexpr std::array kLessons{
    translatable("Click a group of like fruit, and it pops. Clear the board."),
    translatable("A lone fruit cannot go. Let another of its kind fall onto it."),
    translatable("When a column empties, its neighbours close up and touch."),
    translatable("A group of n scores n × n, so one large group beats two small ones."),
    translatable("Save one kind for last, and clear the others from between."),
};

int puzzle_count(const Shell& shell) {
    return static_cast<int>(shell.assets.puzzles.size());
}

}  // namespace

const Puzzle* present_puzzle(const Shell& shell) {
    const int number = shell.session().attempt().how.puzzle;
    return number >= 1 && number <= puzzle_count(shell) ? &shell.assets.puzzles.begin()[number - 1] : nullptr;
}

std::string goal_text(const Puzzle& puzzle) {
    return puzzle.target ? tr("Score {} points", *puzzle.target) : tr("Clear the board");
}

void open_puzzle(Shell& shell, int number) {
    const Puzzle& puzzle = shell.assets.puzzles.begin()[number - 1];
    shell.scenes.pop_all();
    shell.session().open(puzzle.game(), {.puzzle = number});
    shell.say(number <= std::ssize(kLessons) ? tr(kLessons.begin()[number - 1]) : goal_text(puzzle));
}

PuzzlesPage::PuzzlesPage(Shell& shell) : Page(shell, tr("Puzzles"), {820, 520}) {
    shell.player.store().flush();
    solved_ = shell.player.store().read(store::solved_puzzles);
}

void PuzzlesPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    constexpr int kColumns = 10;
    const int count = puzzle_count(shell());
    const auto opener = [this](int number) { return [this, number] { open_puzzle(shell(), number); }; };
    int next = 1;
    while (next < count && solved_.contains(next)) ++next;

    const ui::Rect top = body.cut_top(screen.px(44, 58), gap(screen));
    form().add(top.column(0, 2, gap(screen)),
               ui::Button{tr("Play puzzle {}", next), ui::Action::Puzzles, opener(next), true, true});
    progress_box_ = top.column(1, 2, gap(screen));

    const int spacing = screen.px(5, 8);
    for (int index = 0; index < count; ++index) {
        form().add(body.row(index / kColumns, (count + kColumns - 1) / kColumns, spacing)
                       .column(index % kColumns, kColumns, spacing),
                   ui::Button{std::to_string(index + 1), std::nullopt, opener(index + 1), true,
                              solved_.contains(index + 1)});
    }
}

void PuzzlesPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    ui::draw_note(painter, screen, progress_box_,
                  tr("{} of {} solved", solved_.size(), puzzle_count(shell())),
                  {screen.px(18, 22), screen.palette().highlight, ui::Align::Centre});
}

}  // namespace fruitdrop::app
