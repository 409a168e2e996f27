// Sizes, times and scores as players read them.
#pragma once

#include <string>

#include "engine/measure.hpp"
#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

std::string size_text(Size size);

/// "4:07" or "1:04:07"
std::string duration_text(std::int64_t milliseconds);

std::string figure_text(Measure measure, int figure);

inline std::string score_text(Measure measure, int score) {
    return figure_text(measure, as_score(measure, score));
}

}  // namespace fruitdrop
