// What playing and designing share: a chosen cell, and digits from the keys or the pad.
#pragma once

#include "games/sudoku/view/sheet.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/grid_cursor.hpp"

namespace fruitdrop::sudoku {

class SheetEditor {
public:
    /// `grid` must outlive the editor. The pad's keys go to the view as digits, with 0 to erase.
    SheetEditor(GameScreen& screen, const GridLayout& grid);

    [[nodiscard]] Index chosen() const { return index_of_cell(cursor_.cell().value()); }
    void choose(Index cell) { cursor_.place(cell_of_index(cell)); }
    /// Lights `cell` up for a moment, after a delay that grows with `away`.
    void flash(Index cell, int away = 0);

    bool handle_command(const ui::Command& command);
    /// Chooses the cell that was pressed. Returns whether that was with the right button.
    bool handle_pointer(const ui::Pointer& pointer);

    /// Returns the keys from 1 to 9, and then the key that erases.
    Buttons pad_keys();
    /// Says where the chosen cell is, and what it holds.
    [[nodiscard]] std::string cursor_words(const Sheet& sheet) const;
    void draw(ui::Painter& painter, const ui::Viewport& viewport, Sheet sheet) const;
    [[nodiscard]] ui::Time next_change() const {
        return ui::moving_until(flashing_until_, screen_.context().now);
    }

private:
    GameScreen& screen_;
    const GridLayout& grid_;
    GridCursor cursor_;
    std::map<Index, ui::Time> flashes_;
    ui::Time flashing_until_{0};
};

}  // namespace fruitdrop::sudoku
