#pragma once

#include <algorithm>
#include <tuple>

#include "store/rows.hpp"

namespace fruitdrop {

inline constexpr int kMostStars = 3;

/// The figure by which a game's results are ranked.
enum class Measure { Moves, Seconds, Points };

/// Turns a figure into a score for which higher is always better, or such a score back into its figure.
constexpr int as_score(Measure measure, int figure) {
    return measure == Measure::Points ? figure : -figure;
}

/// Returns how many moves a result took beyond par, if the game counts moves and the result has a par.
constexpr std::optional<int> moves_over_par(Measure measure, const store::Standing& standing) {
    if (measure != Measure::Moves || !standing.par) return std::nullopt;
    return -standing.score - *standing.par;
}

/// Whether `one` comes before `other` in a table of scores.
constexpr bool ranks_above(Measure measure, const store::Standing& one, const store::Standing& other) {
    if (measure != Measure::Moves) return one.score > other.score;
    const auto merit = [](const store::Standing& standing) {
        return std::tuple(standing.par.has_value(), standing.score + standing.par.value_or(0),
                          -standing.milliseconds);
    };
    return merit(one) > merit(other);
}

constexpr int stars_for(int score, const store::StarMarks& marks) {
    return static_cast<int>(std::ranges::count_if(marks, [&](int mark) { return score >= mark; }));
}

}  // namespace fruitdrop
