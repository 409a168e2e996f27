// Formats sizes, dates, times and scores for the player.
#pragma once

#include <chrono>
#include <string>

#include "engine/measure.hpp"
#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

std::string size_text(Size size);

/// Formats a time as "4:07" or "1:04:07".
std::string duration_text(std::int64_t milliseconds);

std::string figure_text(Measure measure, int figure);

inline std::string score_text(Measure measure, int score) {
    return figure_text(measure, as_score(measure, score));
}

/// Formats the moves over par as "At par" or "Par +3".
std::string over_par_text(int moves);
/// Formats the figure that a result is ranked by.
std::string standing_text(Measure measure, const store::Standing& standing);

/// Formats the score of a daily board, in brackets if it was assisted.
std::string daily_score_text(Measure measure, const store::DailyResult& result);

std::string weekday_name(std::chrono::weekday day);
std::string month_name(std::chrono::year_month month);

}  // namespace fruitdrop
