#include "games/sudoku/view/sheet_editor.hpp"

#include "games/sudoku/view/place_words.hpp"
#include "shell/art/overlays.hpp"

namespace fruitdrop::sudoku {
namespace {

constexpr ui::Time kFlash{420};

}  // namespace

SheetEditor::SheetEditor(GameScreen& screen, const GridLayout& grid)
    : screen_(screen), grid_(grid), cursor_(grid, GridCursor::Edges::Wrap) {
    choose(0);
}

void SheetEditor::flash(Index cell, int away) {
    const AppContext& context = screen_.context();
    flashes_[cell] = context.now + context.paced(ui::Time(45) * away);
    flashing_until_ = std::max(flashing_until_, flashes_[cell] + context.paced(kFlash));
}

bool SheetEditor::handle_command(const ui::Command& command) {
    if (const std::optional<ui::Point> direction = ui::direction_of(command.action)) {
        cursor_.step(*direction);
    } else if (command.action == ui::Action::Accept) {
        // A controller has no digit keys, so it moves the focus to the keypad.
        screen_.focus_on_keypad();
    } else {
        return false;
    }
    return true;
}

bool SheetEditor::handle_pointer(const ui::Pointer& pointer) {
    using Phase = ui::Pointer::Phase;
    const std::optional<Cell> cell = grid_.cell_at(pointer.at);
    if (!cell || (pointer.phase != Phase::Press && pointer.phase != Phase::OtherPress)) return false;
    cursor_.place(*cell);
    return pointer.phase == Phase::OtherPress;
}

Buttons SheetEditor::pad_keys() {
    Buttons keys;
    for (const int digit : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}) {
        const auto press = [this, digit] {
            screen_.focus_on_board();
            screen_.view().handle_digit({digit});
        };
        keys.push_back({.id = fmt::format("digit-{}", digit),
                        .label = digit == 0 ? tr("Erase") : std::to_string(digit),
                        .press = press,
                        .symbol = digit == 0 ? "×" : ""});
    }
    return keys;
}

void SheetEditor::draw(ui::Painter& painter, const ui::Viewport& viewport, Sheet sheet) const {
    const AppContext& context = screen_.context();
    if (!screen_.session().game().is_over()) sheet.chosen = chosen();
    for (const auto& [cell, start] : flashes_) {
        if (context.now >= start)
            sheet.flashes[cell] = 1 - ui::progress(context.now, start, context.paced(kFlash));
    }
    draw_sheet(painter, viewport, grid_, sheet);
    if (sheet.chosen)
        draw_cursor(painter, ui::kDarkPalette, grid_.rect_of(cell_of_index(chosen())),
                    mark_line(viewport, grid_.cell_side() / 2));
}

std::string SheetEditor::cursor_words(const Sheet& sheet) const {
    const Index cell = chosen();
    std::string words = cell_in_words(cell) + ": ";
    if (const Digit digit = sheet.grid[cell]; digit != 0) {
        words += sheet.givens[cell] != 0 ? tr("{}, given", digit) : std::to_string(digit);
        return conflicts(sheet.grid, cell) ? words + ", " + tr("clashes") : words;
    }
    std::string marks;
    for (Digit digit = 1; digit <= kSide; ++digit) {
        if (has(sheet.marks[cell], digit)) marks += " " + std::to_string(digit);
    }
    return words + (marks.empty() ? tr("empty") : tr("empty, marked") + marks);
}

}  // namespace fruitdrop::sudoku
