// After a game: where its points were lost, and what would have been better.
#pragma once

#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop::app {

class ReviewPage final : public Page {
public:
    explicit ReviewPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void draw_chart(ui::Painter& painter, const ui::Screen& screen, const Review& review) const;
    void watch_solver();

    /// Wound to the mistake on show.
    Game game_;
    std::size_t length_;
    std::optional<Review> review_;
    std::size_t shown_ = 0;
    ui::Rect chart_card_;
    ui::Rect legend_box_;
    BoardLayout layout_;
    BoardView view_;
};

}  // namespace fruitdrop::app
