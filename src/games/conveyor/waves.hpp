// What each wave of Conveyor asks, and how fast it runs. Seeds and stored games depend on these numbers.
#pragma once

#include <algorithm>
#include <array>

namespace fruitdrop::conveyor {

inline constexpr int kTicksASecond = 60;

enum class Goal { Lines, Horizontals, Points, Diagonals, Fruit };

struct Wave {
    Goal goal = Goal::Lines;
    int target = 0;
    int kinds = 0;
    /// `ride` is the ticks that a fruit takes down the belt, and `interval` those between two fruit.
    int ride = 0;
    int interval = 0;
};

/// Waves count from 1. The goals come round every five waves, each time larger.
constexpr Wave wave_of(int number) {
    constexpr std::array<Wave, 5> kFirstRound{{{Goal::Lines, 3},
                                               {Goal::Horizontals, 2},
                                               {Goal::Points, 5000},
                                               {Goal::Diagonals, 1},
                                               {Goal::Fruit, 35}}};
    constexpr std::array kGrowth{3, 1, 5000, 1, 15};
    const auto place = static_cast<std::size_t>(number - 1) % kFirstRound.size();
    Wave wave = kFirstRound.at(place);
    wave.target += kGrowth.at(place) * ((number - 1) / 5);
    wave.kinds = std::min(7, 3 + number / 3);
    wave.ride = 120 + 1260 / (number + 6);
    wave.interval = 28 + 780 / (number + 7);
    return wave;
}

/// The arcade rules have the same goals, at a pace that tools/measure_conveyor.cpp has set.
constexpr Wave arcade_wave_of(int number) {
    Wave wave = wave_of(number);
    wave.kinds = std::min(7, 3 + (number + 1) / 3);
    wave.interval = 46 + 585 / (number + 5);
    return wave;
}

}  // namespace fruitdrop::conveyor
