#pragma once

#include "engine/background_result.hpp"
#include "games/sudoku/view/sheet_view.hpp"

namespace fruitdrop::app {

class DesignScene final : public SheetScene<sudoku::Design> {
public:
    explicit DesignScene(Shell& shell);

    std::vector<ui::Button> menu() override;
    [[nodiscard]] std::optional<ui::Time> running_clock() const override { return std::nullopt; }
    [[nodiscard]] std::string text_to_share() const override;
    [[nodiscard]] FileToSave file_to_save() const override;

private:
    void show(const Change& change) override;
    void look_for_solutions();
    void update() override;
    [[nodiscard]] Sheet sheet() const override;
    void enter(sudoku::Index cell, sudoku::Digit digit, bool shifted) override;
    void other_press() override { session().play({{chosen()}}); }
    bool handle_board_command(const ui::Command& command) override;

    std::array<ui::Button, 2> tools() override;
    std::vector<ui::Button> buttons() override;
    [[nodiscard]] std::string subtitle() const override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    [[nodiscard]] std::string difficulty() const;

    [[nodiscard]] std::size_t solution_count() const { return solutions_ ? solutions_->size() : 0; }
    void take_solution();
    void play_it();

    Pondering<std::vector<sudoku::Grid>> solver_;
    std::optional<std::vector<sudoku::Grid>> solutions_;
    /// The number of the solution on show. At 0 the candidates show.
    std::size_t page_ = 0;
};

}  // namespace fruitdrop::app
