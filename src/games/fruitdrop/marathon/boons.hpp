// The boons of a Marathon. Each is a row of one table, and the rules ask only about the table's columns.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "fruitdrop/core/board.hpp"

namespace fruitdrop {

/// The facts about one pop that a boon may ask about.
struct Pop {
    /// A burst has no kind.
    Kind kind = kEmpty;
    int size = 0;
    int rainbows = 0;
    int columns = 0;
    bool touches_floor = false;
    /// Counts the kinds of which the pop or the burst took the last.
    int kinds_ended = 0;
    /// The pops of a stage count from 1, as the stages do.
    int number = 1;
    int stage = 1;
    Kind kind_before = kEmpty;
    int size_before = 0;
};

struct Boon {
    /// The id is the boon's move in a file, and the name of its picture.
    std::string_view id;
    /// The name and the sentence are in English. A `{}` in the sentence stands for the name of `kind`.
    const char* name = "";
    const char* sentence = "";
    /// A boon that has a kind counts only the pops of that kind.
    Kind kind = kEmpty;

    /// Says how many times a pop earns the boon's `points` and `percent`.
    int (*times)(const Pop&) = nullptr;
    int points = 0;
    int percent = 0;

    // These change each deal.
    int more_of_kind = 0;
    int rainbows = 0;
    int pods = 0;
    int rows = 0;
    int group_for_pod = 0;

    // These act when a board has no group left.
    int late_pods = 0;
    int bonus_percent = 0;
    int lives = 0;
};

using Boons = std::vector<const Boon*>;

/// Stored runs depend on the rows and on their order, so neither may change.
std::span<const Boon> all_boons();
const Boon* find_boon(std::string_view id);

/// Adds up one column of the table, such as `&Boon::rainbows`.
int total_of(const Boons& boons, int Boon::*column);

/// The points that a boon or a twist added to a pop.
struct Share {
    std::string_view id;
    int points = 0;

    bool operator==(const Share&) const = default;
};

/// Lists what `boons` add to a pop worth `points`. All the points are added first, and then each percentage
/// multiplies all that came before it.
std::vector<Share> shares_of(const Boons& boons, const Pop& pop, int points);

}  // namespace fruitdrop
