// Plays back a finished game, alone or beside a rival's game on the same board, and changes neither.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class ReplayPage final : public Page {
public:
    /// `info` says which daily board or level another try counts for.
    ReplayPage(AppContext& context, const FruitGame& game, store::AttemptInfo info,
               const std::optional<FruitGame>& rival = {});

    void update() override;
    [[nodiscard]] ui::Time next_change() const override;

private:
    struct Watched {
        FruitGame game;
        /// The caption is untranslated, and has a placeholder for the score.
        const char* caption;
        FruitBoard board;
        GridLayout layout{};
        ui::Rect score_card{};
    };

    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] bool is_playing() const { return next_step_ != ui::kNever; }
    void play_or_pause();
    void step(Change::Type way);
    void seek(int move);

    std::vector<Watched> watched_;
    store::AttemptInfo info_;
    /// The moves of the longer game, and how many have been played.
    int length_ = 0;
    int move_ = 0;
    ui::Time next_step_ = ui::kNever;
};

}  // namespace fruitdrop
