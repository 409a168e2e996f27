// After a game: step through it, try other moves, and learn from its mistakes. The game is left as it is.
#pragma once

#include <optional>
#include <vector>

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
    void start_practice();
    void animate(Change::Type change);
    void show_jump();

    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    ui::Button main_button();
    ui::Button jump_button(bool onward);
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;

    [[nodiscard]] bool is_watching() const { return next_step_ != ui::kNever; }
    [[nodiscard]] bool takes_a_move() const {
        return !practice_ || practice_->takes_a_move() || practice_->state() == Practice::State::Done;
    }

    Analysis analysis_;
    std::optional<Practice> practice_;
    std::vector<std::optional<Reason>> reasons_;
    /// Until the player moves, the page sums up the game and gives no answer away.
    bool is_summary_ = true;
    ui::Time next_step_ = ui::kNever;

    AnalysisLayout layout_;
    AnalysisNote note_;
    GridLayout grid_;
    PlayableBoard board_{context(), grid_, [this](Cell cell) { return play(cell); }};
};

}  // namespace fruitdrop
