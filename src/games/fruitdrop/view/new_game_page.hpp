#pragma once

#include <optional>

#include "games/fruitdrop/view/fruit_board.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop::app {

class NewGamePage final : public Page {
public:
    explicit NewGamePage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    ui::Choice size_choice();
    [[nodiscard]] std::string explanation() const;

    DealOptions options_;
    /// Custom was chosen, although the size may still be one of the usual ones.
    bool custom_size_ = false;
    ui::Rect explanation_box_;
    std::optional<ui::Rect> preview_box_;
    /// Kept, since a large clearable board is slow to deal.
    std::optional<std::pair<DealOptions, Game>> previewed_;
    BoardView preview_;
};

}  // namespace fruitdrop::app
