// After a game: see where its points went, retry its costliest moments, step through it and try other moves.
// The game is left as it is.
#pragma once

#include <optional>

#include "games/fruitdrop/review/practice.hpp"
#include "games/fruitdrop/view/analysis/analysis_panel.hpp"
#include "games/fruitdrop/view/board/playable_board.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class AnalysisPage final : public Page {
public:
    AnalysisPage(AppContext& context, GameScreen& played);

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;
    [[nodiscard]] ui::Time next_change() const override;

    /// Blocks until every search has ended. Only tests and benchmarks may wait like this.
    void wait_until_idle() { analysis_.wait_until_idle(); }

private:
    bool handle_command(const ui::Command& command);
    bool play(Cell cell);
    void seek(std::size_t moves);
    void step(Change::Type way);
    void watch_line();
    void show_summary();
    void start_practice();
    void continue_practice();
    void judge_try();
    void animate(Change::Type change);
    void show_jump();

    // These are defined in analysis_buttons.cpp.
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void add_chart();
    ui::Button main_button();
    Buttons other_buttons();
    /// Lists the buttons whose keys work whether or not they are on the page.
    Buttons keyed_buttons();
    ui::Button retry_button();
    ui::Button jump_button(bool onward);
    ui::Button step_button(bool onward);
    ui::Button line_button();
    ui::Button try_button();

    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] bool has_sheet() const override { return false; }
    [[nodiscard]] bool has_back_button() const override { return false; }

    [[nodiscard]] bool is_watching() const { return next_step_ != ui::kNever; }
    [[nodiscard]] bool is_browsing() const { return !summary_ && !practice_; }
    [[nodiscard]] bool takes_a_move() const { return !practice_ || practice_->takes_a_move(); }

    /// The main button comes first in the form, and the chart second.
    static constexpr std::size_t kMainButton = 0;
    static constexpr std::size_t kChart = 1;

    Analysis analysis_;
    /// The kind that the coach last told the player to keep.
    std::optional<Kind> advised_;
    /// The page shows the summary, or a practice, or else lets the player browse the moves.
    std::optional<AnalysisNote> summary_;
    std::optional<Practice> practice_;
    bool has_practised_ = false;
    ui::Time next_step_ = ui::kNever;

    AnalysisLayout layout_;
    AnalysisNote note_;
    GridLayout grid_;
    PlayableBoard board_{context(), grid_, [this](Cell cell) { return play(cell); }};
};

}  // namespace fruitdrop
