// One table's statistics and finished games.
#pragma once

#include "shell/art/score_format.hpp"
#include "shell/screen/page.hpp"
#include "store/queries.hpp"

namespace fruitdrop::app {

/// How one game's results are listed.
struct Scoring {
    /// The table to start on.
    store::Table present;
    Measure measure = Measure::Points;
    std::function<std::string(const store::Table&)> title_of;
    /// May throw an InputError.
    std::function<void(const store::Result&)> open;
};

class ScoresPage final : public Page {
public:
    ScoresPage(Shell& shell, Scoring scoring);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void add_list(ui::Rect area, const ui::Screen& screen);
    void draw_statistics(ui::Painter& painter, const ui::Screen& screen) const;

    void show_table(int index);
    void show_list(store::Order order, int first);
    void open(const store::Result& result);

    Scoring scoring_;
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
