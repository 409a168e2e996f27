#include "shell/art/score_format.hpp"

#include <fmt/format.h>

#include <chrono>
#include <tuple>

#include "base/strings.hpp"
#include "base/translate.hpp"

namespace fruitdrop {

std::string size_text(Size size) {
    return fmt::format("{} × {}", size.width, size.height);
}

std::string duration_text(std::int64_t milliseconds) {
    const std::chrono::hh_mm_ss time{std::chrono::milliseconds(milliseconds)};
    const auto [hours, minutes, seconds] =
        std::tuple(time.hours().count(), time.minutes().count(), time.seconds().count());
    return hours > 0 ? fmt::format("{}:{:02}:{:02}", hours, minutes, seconds)
                     : fmt::format("{}:{:02}", minutes, seconds);
}

std::string figure_text(Measure measure, int figure) {
    return measure == Measure::Seconds ? duration_text(std::int64_t{1000} * figure) : std::to_string(figure);
}

std::string over_par_text(int moves) {
    return moves == 0 ? tr("At par") : tr("Par +{}", moves);
}

std::string standing_text(Measure measure, const store::Standing& standing) {
    const std::optional<int> over = moves_over_par(measure, standing);
    return over ? over_par_text(*over) : score_text(measure, standing.score);
}

std::string daily_score_text(Measure measure, const store::DailyResult& result) {
    const std::string text = score_text(measure, result.best);
    return result.assisted ? "(" + text + ")" : text;
}

std::string weekday_name(std::chrono::weekday day) {
    const std::string names = tr("Mon Tue Wed Thu Fri Sat Sun");
    return std::string(words(names).at(day.iso_encoding() - 1));
}

std::string month_name(std::chrono::year_month month) {
    const std::string names =
        tr("January February March April May June July August September October November December");
    return fmt::format("{} {}", words(names).at(unsigned{month.month()} - 1), int{month.year()});
}

}  // namespace fruitdrop
