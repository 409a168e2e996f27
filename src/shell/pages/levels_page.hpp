// The ladder of levels.
#pragma once

#include <set>

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class LevelsPage final : public Page {
public:
    explicit LevelsPage(AppContext& context) : Page(context, tr("Puzzles"), {820, 520}) {}

    void update() override;

private:
    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;

    GameScreen& game_ = context().screens.game();
    int count_ = 60;
    std::map<int, store::LevelStars> solved_;
    ui::Rect progress_box_;
};

}  // namespace fruitdrop
