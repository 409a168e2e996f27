// What playing and designing share: a chosen cell, and digits from the keys or the pad.
#pragma once

#include "games/sudoku/sudoku.hpp"
#include "games/sudoku/view/sheet.hpp"
#include "shell/art/overlays.hpp"
#include "shell/screen/grid_cursor.hpp"
#include "shell/screen/puzzle_scene.hpp"

namespace fruitdrop::app {

template <typename AnyPuzzle>
class SheetScene : public PuzzleScene<AnyPuzzle> {
protected:
    SheetScene(Shell& shell, const PuzzleEntry& entry) : PuzzleScene<AnyPuzzle>(shell, entry, 116) {}

    [[nodiscard]] virtual Sheet sheet() const = 0;
    /// Every device writes through here. With 0 it erases.
    virtual void enter(sudoku::Index cell, sudoku::Digit digit, bool shifted) = 0;
    /// The right button, on the chosen cell.
    virtual void other_press() = 0;

    [[nodiscard]] sudoku::Index chosen() const { return index_of_cell(cursor_.cell().value()); }
    void choose(sudoku::Index cell) { cursor_.place(cell_of_index(cell)); }

    /// Lights `cell` up for a moment, later the further it is `away`.
    void flash(sudoku::Index cell, int away = 0) {
        const ui::Time delay = this->shell_.paced(ui::Time(45) * away);
        flashes_[cell] = this->shell_.now + delay;
        this->animate(kFlash + ui::Time(45) * away);
    }

    bool handle_board_command(const ui::Command& command) override {
        if (const std::optional<ui::Point> direction = ui::direction_of(command.action)) {
            cursor_.step(*direction, kSheetSize);
        } else if (command.action == ui::Action::Erase || command.action == ui::Action::Delete) {
            enter(chosen(), 0, false);
        } else if (command.action == ui::Action::Accept) {
            // For a controller, which has no digits.
            this->form_.set_focus(this->form_.size() - kPadKeys);
        } else {
            return false;
        }
        return true;
    }

private:
    static constexpr int kPadKeys = 10;
    static constexpr ui::Time kFlash{420};

    [[nodiscard]] ui::Rect well_in(ui::Rect area, const ui::Screen& screen) const final {
        return GridLayout(kSheetSize, area, screen).well();
    }

    void arrange_board(const ui::Screen& screen) final {
        grid_ = GridLayout(kSheetSize, this->layout_.board, screen);
        if (this->is_over()) return;
        const int gap = screen.px(4, 7);
        for (int key = 0; key < kPadKeys; ++key) {
            const auto digit = static_cast<sudoku::Digit>((key + 1) % kPadKeys);
            const auto press = [this, digit] {
                this->form_.set_focus(std::nullopt);
                enter(chosen(), digit, false);
            };
            this->form_.add(this->layout_.details.row(key / 5, 2, gap).column(key % 5, 5, gap),
                            ui::Button{.label = digit == 0 ? "×" : std::to_string(digit), .press = press});
        }
    }

    void handle_digit(ui::Digit digit) final {
        enter(chosen(), static_cast<sudoku::Digit>(digit.value), digit.shifted);
    }

    void handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& /*screen*/) final {
        using Phase = ui::Pointer::Phase;
        const std::optional<Cell> cell = grid_.cell_at(pointer.at);
        if (!cell || this->is_over() || (pointer.phase != Phase::Press && pointer.phase != Phase::OtherPress))
            return;
        cursor_.place(*cell);
        if (pointer.phase == Phase::OtherPress) other_press();
    }

    void draw_board(ui::Painter& painter, const ui::Screen& screen) final {
        Sheet shown = sheet();
        if (!this->is_over()) shown.chosen = chosen();
        for (const auto& [cell, start] : flashes_) {
            if (this->shell_.now >= start)
                shown.flashes[cell] = 1 - ui::progress(this->shell_.now, start, this->shell_.paced(kFlash));
        }
        draw_sheet(painter, screen, grid_, shown);
        if (shown.chosen)
            draw_cursor(painter, ui::kDarkPalette, grid_.rect_of(cell_of_index(chosen())),
                        mark_line(screen, grid_.cell_side() / 2));
    }

    /// The pad takes its place.
    void draw_details(ui::Painter& /*painter*/, const ui::Screen& /*screen*/) final {}

    GridLayout grid_;
    GridCursor cursor_{cell_of_index(0)};
    std::map<sudoku::Index, ui::Time> flashes_;
};

}  // namespace fruitdrop::app
