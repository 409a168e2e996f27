#include "shell/art/pop_size.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/translate.hpp"

namespace fruitdrop {
namespace {

double cells_between(Cell from, Cell to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

}  // namespace

int pop_grade(std::size_t group_size) {
    constexpr std::array<std::size_t, kHighestPopGrade> kSmallestSizeOfGrade{8, 15, 25};
    return static_cast<int>(std::ranges::upper_bound(kSmallestSizeOfGrade, group_size) -
                            kSmallestSizeOfGrade.begin());
}

std::string pop_word(int grade) {
    if (grade == kHighestPopGrade) return tr("Bumper crop!");
    return grade == 1 ? tr("Juicy!") : tr("Luscious!");
}

std::string pop_sound(std::size_t group_size) {
    constexpr std::array<std::size_t, 10> kSmallestSizeOfPop{2, 3, 4, 5, 6, 8, 11, 15, 21, 30};
    return "pop" + std::to_string(std::ranges::upper_bound(kSmallestSizeOfPop, group_size) -
                                  kSmallestSizeOfPop.begin());
}

Ripple::Ripple(const Group& cells) : centre_(cells.front()) {
    // The wave speeds up in a wide group, so that no move keeps the player waiting.
    constexpr double kSlowest = 0.11;
    constexpr double kLongest = 1;
    double farthest = 1;
    for (const Cell cell : cells) farthest = std::max(farthest, cells_between(centre_, cell));
    beats_a_cell_ = std::min(kSlowest, kLongest / farthest);
    length_ = beats_a_cell_ * farthest;
}

double Ripple::arrival_at(Cell cell) const {
    return std::min(length_, beats_a_cell_ * cells_between(centre_, cell));
}

}  // namespace fruitdrop
