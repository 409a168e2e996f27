#pragma once

#include "games/sudoku/hint.hpp"
#include "games/sudoku/view/sheet_view.hpp"

namespace fruitdrop::app {

class SudokuScene final : public SheetScene<sudoku::Puzzle> {
public:
    explicit SudokuScene(Shell& shell);

    std::vector<ui::Button> menu() override;
    /// The bare puzzle, which any Sudoku program reads.
    [[nodiscard]] std::string text_to_share() const override;

private:
    void show(const Change& change) override;
    [[nodiscard]] Sheet sheet() const override;
    void add_hint_to(Sheet& sheet) const;
    void enter(sudoku::Index cell, sudoku::Digit digit, bool shifted) override;
    void other_press() override { mark_candidates(); }
    bool handle_board_command(const ui::Command& command) override;

    std::array<ui::Button, 2> tools() override;
    std::vector<ui::Button> buttons() override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    void sum_up(Verdict& verdict, SummaryLine& line) const override;
    [[nodiscard]] std::string notice() const override;

    [[nodiscard]] bool marks_are_automatic() const { return preference("marks") == "automatic"; }
    void mark_candidates();
    /// Shows a hint, or follows the one on show.
    void hint();

    bool pencil_ = false;
    std::optional<sudoku::Hint> hint_;
};

}  // namespace fruitdrop::app
