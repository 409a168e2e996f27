// How a pop grows with its group: how long it ripples, how it sounds, and what is said of it.
#pragma once

#include <string>

#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

inline constexpr int kHighestPopGrade = 3;

/// Returns 0 for an everyday group, and one more at each of 8, 15 and 25 fruit.
int pop_grade(std::size_t group_size);
/// Returns the word that greets a pop of grade 1 or more.
std::string pop_word(int grade);
/// Returns the name of the sound for a group. A larger group pops at a higher pitch.
std::string pop_sound(std::size_t group_size);

/// A wave that spreads from the first cell of a group. Its times are in beats, the length of one move.
class Ripple {
public:
    Ripple() = default;
    explicit Ripple(const Group& cells);

    [[nodiscard]] Cell centre() const { return centre_; }
    /// Returns when the wave has crossed the group.
    [[nodiscard]] double length() const { return length_; }
    /// The wave reaches whatever lies beyond the group just as it ends.
    [[nodiscard]] double arrival_at(Cell cell) const;

private:
    Cell centre_;
    double beats_a_cell_ = 0;
    double length_ = 0;
};

}  // namespace fruitdrop
