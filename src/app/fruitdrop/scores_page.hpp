// One table's statistics and finished games.
#pragma once

#include "app/page.hpp"
#include "store/queries.hpp"

namespace fruitdrop::app {

class ScoresPage final : public Page {
public:
    explicit ScoresPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void add_list(ui::Rect area, const ui::Screen& screen);
    void draw_statistics(ui::Painter& painter, const ui::Screen& screen) const;

    void show_table(int index);
    void show_list(store::Order order, int first);
    void watch(const store::Result& result);

    std::vector<store::Table> tables_;
    int table_ = 0;
    store::Statistics statistics_;
    std::vector<int> recent_scores_;

    store::Order order_ = store::Order::Best;
    int first_ = 0;
    std::vector<store::Result> listed_;

    ui::Rect statistics_card_;
    ui::Rect chart_card_;
    ui::Rect list_area_;
};

}  // namespace fruitdrop::app
