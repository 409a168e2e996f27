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
    /// The label is kept, since making it may mean playing the whole game again.
    struct Listed {
        store::Result result;
        std::string label;
    };

    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void add_list(ui::Rect area, const ui::Viewport& viewport);
    void draw_statistics(ui::Painter& painter, const ui::Viewport& viewport) const;

    void read_table();
    void show_list(bool latest_first, int first);
    void open(const store::Result& result);

    GameScreen& game_;
    Measure measure_;
    std::vector<store::Table> tables_;
    store::Table table_;
    store::Statistics statistics_;
    std::optional<store::Standing> best_;
    /// If the table has an average over par, the figures and the chart show moves over par.
    std::optional<int> average_over_par_;
    bool has_found_results_ = false;
    std::vector<int> recent_scores_;

    bool latest_first_ = false;
    int first_ = 0;
    std::vector<Listed> listed_;

    ui::Rect statistics_card_;
    ui::Rect chart_card_;
    ui::Rect list_area_;
};

}  // namespace fruitdrop
