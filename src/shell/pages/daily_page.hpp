// The calendar of daily boards and, where a game has them, of puzzles of the day.
#pragma once

#include <map>

#include "shell/art/score_format.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class DailyPage final : public Page {
public:
    DailyPage(AppContext& context, GameScreen& game);

    void update() override;
    [[nodiscard]] std::string place() const override;
    [[nodiscard]] ui::Time next_change() const override;

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    void add_days(ui::Rect area, const ui::Viewport& viewport);
    void add_choices(ui::Rect& body, const ui::Viewport& viewport);
    void add_play_buttons(ui::Rect area, const ui::Viewport& viewport);
    void read_results();
    void play(Date date, bool is_puzzle);
    [[nodiscard]] std::string result_on(Date date, bool is_puzzle) const;

    GameScreen& game_;
    Date today_;
    std::chrono::year_month month_;
    /// The page shows the daily scores of this variant, which has a value for every option.
    Variant variant_;
    DailyRecord record_;
    std::map<int, store::LevelStars> stars_;
    bool lists_puzzles_;
    ui::Rect today_card_;
    ui::Rect best_box_;
    ui::Rect streak_box_;
    ui::Rect month_box_;
    ui::Rect weekdays_box_;
};

}  // namespace fruitdrop
