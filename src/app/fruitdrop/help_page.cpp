#include "app/fruitdrop/help_page.hpp"

#include <array>

#include "app/fruitdrop/names.hpp"
#include "formats/game_source.hpp"
#include "text/translate.hpp"

namespace fruitdrop::app {
namespace {

constexpr std::string_view kExample = "25343\n41352\n23331\n54312\n";
constexpr Cell kPressed{2, 0};

void draw_keys(ui::Painter& painter, const ui::Screen& screen, ui::Rect card) {
    using ui::Action;
    using ui::key_label;
    const std::vector<std::pair<std::string, std::string>> keys{
        {tr("Arrows"), tr("Move the cursor")},
        {key_label(Action::Accept), tr("Remove the group")},
        {key_label(Action::NextControl), tr("Go to the buttons")},
        {key_label(Action::Back), tr("Menu")},
        {key_label(Action::Undo) + ", " + key_label(Action::Redo), tr("Undo, redo")},
        {key_label(Action::Restart) + ", " + key_label(Action::NewGame), tr("Restart, new game")},
        {key_label(Action::Hint) + ", " + key_label(Action::Rewind), tr("Hint, rewind")},
        {key_label(Action::Mute) + ", " + key_label(Action::FullScreen), tr("Mute, full screen")},
        {tr("Controller"), tr("A removes, X hints, B menu")},
        {"Y, LB, RB", tr("Buttons, undo, redo")},
    };
    constexpr int kRows = 5;
    ui::draw_card(painter, screen, card);
    const ui::Rect inner = card.inset(screen.px(14, 26), screen.px(8, 16));
    const int size = screen.px(15, 18);
    for (int index = 0; const auto& [key, meaning] : keys) {
        ui::Rect line = inner.column(index % 2, 2, screen.px(12)).row(index / 2, kRows);
        painter.text(key, line.cut_left(screen.px(76, 100), screen.px(8)),
                     {size, screen.palette().highlight});
        painter.text(meaning, line, {size, screen.palette().text});
        ++index;
    }
}

}  // namespace

HelpPage::HelpPage(Shell& shell) : Page(shell, tr("How to play"), {940, 596}), view_(shell) {}

void HelpPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    ui::Rect body = body_;
    draw_keys(painter, screen, body.cut_bottom(screen.px(122, 176), gap(screen)));
    const std::string scoring = wording_of(shell().session().game().rules()).meaning + " " +
                                tr("The game ends when no group is left.");
    draw_note(painter, screen, body.cut_bottom(screen.px(52, 68), gap(screen)), scoring,
              {screen.px(16, 20), screen.palette().highlight, ui::Align::Centre});
    draw_steps(painter, screen, body);
}

/// The three pictures come from a real move under the present rules, so they cannot disagree with them.
void HelpPage::draw_steps(ui::Painter& painter, const ui::Screen& screen, ui::Rect area) {
    const Game before = read_game(kExample, {.rules = shell().session().game().rules()});
    const Group group = find_group(before.board(), kPressed);
    Position popped = before.start();
    for (const Cell cell : group) popped.board.set(cell, kEmpty);
    Game after = before;
    after.play(kPressed);

    const std::array games{before, Game(before.rules(), before.style(), popped), after};
    const std::array captions{tr("Point at two or more like fruits that touch."),
                              tr("Click, and the whole group pops."),
                              tr("The rest falls, and empty columns close up.")};
    for (std::size_t step = 0; step < games.size(); ++step) {
        ui::Rect column = area.column(static_cast<int>(step), 3, gap(screen));
        ui::draw_card(painter, screen, column);
        const int caption_height = screen.px(66, 76);
        column = column.at_most({column.w, column.w * 5 / 6 + caption_height});
        draw_note(painter, screen, column.cut_bottom(caption_height), captions.at(step),
                  {screen.px(16, 19), screen.palette().text, ui::Align::Centre});
        view_.draw(painter, screen, BoardLayout(games.at(step), column, screen), games.at(step),
                   {.group = step == 0 ? group : Group{}});
    }
}

}  // namespace fruitdrop::app
