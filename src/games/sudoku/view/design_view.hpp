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

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return {kSheetSize, area, viewport};
    }

    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::string cursor_words() const override;
    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] std::string why_no_solution() const;
    void add_buttons(Panel& panel);
    void add_figures(ScoreCard& card) const;
    [[nodiscard]] ui::Time next_change() const override { return editor_.next_change(); }

    [[nodiscard]] const Grid& position() const { return game_as<GameOf<Design>>().position(); }
    [[nodiscard]] std::size_t solution_count() const { return findings_ ? findings_->solutions.size() : 0; }
    [[nodiscard]] std::string difficulty() const;

    const std::optional<DesignAdvisor::Findings>& findings_ = screen_.advisor_as<DesignAdvisor>().findings();
    SheetEditor editor_{screen_, grid()};
    /// Holds the key of a Sudoku in play that the design would give away. The design is then hidden until the
    /// player asks for help.
    std::optional<std::string> puzzle_at_stake_;
    /// The page is the number of the solution on screen. Page 0 shows the candidates.
    std::size_t page_ = 0;
};

}  // namespace fruitdrop::sudoku
