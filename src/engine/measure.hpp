#pragma once

#include <algorithm>

#include "store/rows.hpp"

namespace fruitdrop {

inline constexpr int kMostStars = 3;

/// What a game's results compare.
enum class Measure { Moves, Seconds, Points };

/// A higher score is always better. The same call turns a score back into its figure.
constexpr int as_score(Measure measure, int figure) {
    return measure == Measure::Points ? figure : -figure;
}

constexpr int stars_for(int score, const store::StarMarks& marks) {
    return static_cast<int>(std::ranges::count_if(marks, [&](int mark) { return score >= mark; }));
}

}  // namespace fruitdrop
