// The calendar of daily boards.
#pragma once

#include <map>

#include "shell/art/score_format.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop::app {

class DailyPage final : public Page {
public:
    /// `game` is its name in the store.
    DailyPage(Shell& shell, const std::string& game, Measure measure, std::function<void(Date)> play);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void add_days(ui::Rect area, const ui::Screen& screen);
    void play(Date date);

    Measure measure_;
    std::function<void(Date)> play_;
    Date today_;
    std::chrono::year_month month_;
    std::map<std::string, store::DailyResult> results_;
    ui::Rect streak_box_;
    ui::Rect month_box_;
    ui::Rect weekdays_box_;
};

}  // namespace fruitdrop::app
