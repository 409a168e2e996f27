// One table's statistics and finished games.
#pragma once

#include "shell/art/score_format.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

class ScoresPage final : public Page {
public:
    ScoresPage(AppContext& context, GameScreen& game);

    void update() override;

private:
    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void add_list(ui::Rect area, const ui::Screen& screen);
    void draw_statistics(ui::Painter& painter, const ui::Screen& screen) const;

    void read_table();
    void show_list(store::Order order, int first);
    void open(const store::Result& result);

    GameScreen& game_;
    Measure measure_;
    std::vector<store::Table> tables_;
    store::Table table_;
    store::Statistics statistics_;
    std::vector<int> recent_scores_;

    store::Order order_ = store::Order::Best;
    int first_ = 0;
    std::vector<store::Result> listed_;

    ui::Rect statistics_card_;
    ui::Rect chart_card_;
    ui::Rect list_area_;
};

}  // namespace fruitdrop
