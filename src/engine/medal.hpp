#pragma once

#include <string>

namespace fruitdrop {

/// A player wins a medal by bringing a count up to its target.
struct Medal {
    /// The id names the medal's picture and its note in the settings, so it must never change.
    std::string id;
    std::string name;
    /// One sentence says how to win the medal.
    std::string task;
    int have = 0;
    int need = 1;

    [[nodiscard]] bool is_won() const { return have >= need; }
};

}  // namespace fruitdrop
