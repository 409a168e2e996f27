// The calendar of daily boards.
#pragma once

#include <map>

#include "app/page.hpp"

namespace fruitdrop::app {

class DailyPage final : public Page {
public:
    explicit DailyPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
    void draw_body(ui::Painter& painter, const ui::Screen& screen) override;
    void add_days(ui::Rect area, const ui::Screen& screen);
    void play(Date date);

    Date today_;
    std::chrono::year_month month_;
    std::map<std::string, store::DailyResult> results_;
    ui::Rect streak_box_;
    ui::Rect month_box_;
    ui::Rect weekdays_box_;
};

}  // namespace fruitdrop::app
