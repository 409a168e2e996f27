// After a game: where its points were lost, and what would have been better.
#pragma once

#include "games/fruitdrop/coach.hpp"
#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class ReviewPage final : public Page {
public:
    explicit ReviewPage(AppContext& context);

    void update() override;

private:
    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_chart(ui::Painter& painter, const ui::Screen& screen, const Review& review) const;
    void watch_solver();

    GameScreen& played_;
    /// Wound to the mistake on show.
    FruitGame game_;
    std::size_t length_;
    const std::optional<Review>& review_;
    std::size_t shown_ = 0;
    ui::Rect chart_card_;
    ui::Rect legend_box_;
    GridLayout layout_;
    FruitBoard view_;
};

}  // namespace fruitdrop
