#pragma once

#include "games/sudoku/view/hint_steps.hpp"
#include "games/sudoku/view/sheet_editor.hpp"

namespace fruitdrop::sudoku {

class SudokuView final : public BoardView {
public:
    using BoardView::BoardView;

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void handle_digit(ui::Digit key) override;
    void press_on_pad(Digit digit);
    void hold_digits(bool holds);
    void place_held();
    /// Puts a digit, a mark or a colour in the chosen cell. Input from every device ends up here.
    void enter(ui::Digit key);
    void note_candidates();
    void follow_hint();

    void show(const Change& change) override;
    void show_hint() override;
    void update() override;

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {kSheetSize, area, viewport};
    }

    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::optional<Ending> ending() const override;
    [[nodiscard]] std::string cursor_words() const override;
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    ui::Button hint_button();
    Buttons keypad();
    void add_links(Buttons& links);
    void add_buttons(Panel& panel);
    void add_figures(ScoreCard& card) const;
    [[nodiscard]] ui::Time next_change() const override {
        return std::min(BoardView::next_change(), editor_.next_change());
    }

    [[nodiscard]] const GameOf<Rules>& game() const { return game_as<GameOf<Rules>>(); }
    [[nodiscard]] const Position& position() const { return game().position(); }
    [[nodiscard]] bool marks_are_automatic() const { return preference("marks") == "automatic"; }
    [[nodiscard]] Candidates marks_on_show() const {
        return marks_are_automatic() ? position().candidates() : position().marks;
    }
    [[nodiscard]] bool shows_answer() const { return hint_ && hint_step_ == HintStep::Answer; }

    SheetEditor editor_{screen_, grid()};
    bool pencil_ = false;
    /// Whether the digit keys colour cells instead of filling them.
    bool colors_ = false;
    /// Whether a digit is picked first and held, so that each click on a cell places it.
    bool holds_digits_ = false;
    std::optional<Digit> held_;
    bool has_explained_holding_ = false;
    /// The cursor starts in a corner that the player has not chosen.
    bool has_chosen_cell_ = false;
    /// The collection that was opened last, and the attempt whose place in one is known.
    std::shared_ptr<const SourceFile> source_;
    std::int64_t placed_attempt_ = 0;
    std::string place_;
    std::optional<Grid> next_puzzle_;
    std::optional<Hint> hint_;
    HintStep hint_step_ = HintStep::Where;
};

}  // namespace fruitdrop::sudoku
