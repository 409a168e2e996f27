#pragma once

#include "games/sudoku/design_advisor.hpp"
#include "games/sudoku/view/sheet_editor.hpp"

namespace fruitdrop::sudoku {

inline constexpr ui::Action kTakeSolutionKey = ui::Action::KeyT;

class DesignView final : public BoardView {
public:
    using BoardView::BoardView;

private:
    bool handle_command(const ui::Command& command) override;
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void handle_digit(ui::Digit key) override;
    void write(Digit digit) {
        screen_.play(Design::write_move({{editor_.chosen(), Edit::Type::Write, digit}}));
    }
    void take_solution();

    void show_next_solution();

    void show(const Change& change) override;
    void update() override;

    [[nodiscard]] GridLayout grid_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {kSheetSize, area, viewport};
    }
    void lay_out(const PlayLayout& layout, ui::Form& form, const ui::Viewport& viewport) override {
        editor_.add_pad(editor_.pad_keys(), layout.details, form, viewport);
    }
    Buttons tools() override;
    void adjust_buttons(Buttons& buttons) override;
    void adjust_links(Buttons& links) override;

    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    [[nodiscard]] std::string subtitle() const override { return tr("Type, paste or drop a puzzle"); }
    /// Says why there is no solution.
    [[nodiscard]] std::string notice() const override;
    [[nodiscard]] FileToSave file_to_save() const override;
    [[nodiscard]] ui::Time next_change() const override { return editor_.next_change(); }

    [[nodiscard]] const Grid& position() const { return game_as<GameOf<Design>>().position(); }
    [[nodiscard]] std::size_t solution_count() const { return findings_ ? findings_->solutions.size() : 0; }
    [[nodiscard]] std::string difficulty() const;

    const std::optional<DesignAdvisor::Findings>& findings_ = screen_.advisor_as<DesignAdvisor>().findings();
    SheetEditor editor_{screen_, grid()};
    /// The key of a Sudoku in play that this design would give away. The design is hidden until help is asked
    /// for.
    std::optional<std::string> puzzle_at_stake_;
    /// The number of the solution on show. At 0 the candidates show.
    std::size_t page_ = 0;
};

}  // namespace fruitdrop::sudoku
