// What the database holds. Games are their text; the store knows no rules.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace fruitdrop::store {

/// Each game and result belongs to this, or to one of the other puzzles.
inline constexpr const char* kFruitDrop = "fruitdrop";

/// How an attempt was played. Dates are local, as YYYY-MM-DD.
struct Circumstances {
    bool used_undo = false;
    bool played_before = false;
    /// The date whose daily board this is, if it is one.
    std::string daily{};
    /// The date of the first move; empty until then.
    std::string played_on{};
    std::int64_t milliseconds = 0;
    bool used_hint = false;
    /// The number of the puzzle that this is; 0 for an ordinary game.
    int puzzle = 0;
    std::optional<int> par{};

    bool operator==(const Circumstances&) const = default;
};

struct SavedGame {
    std::int64_t id = 0;
    std::string text;
    /// It has a result, although it may since have been undone.
    bool finished = false;
    Circumstances how{};
    std::string game = kFruitDrop;
};

/// Scores compare only within one of these. The other puzzles have only `game` and their variant as `rules`.
struct Table {
    std::string rules;
    std::string style;
    int width = 0;
    int height = 0;
    int kinds = 0;
    std::string game = kFruitDrop;

    auto operator<=>(const Table&) const = default;
};

struct Result {
    std::int64_t attempt = 0;
    Table table;
    /// Higher is better, so a time or a count of moves is negative.
    int score = 0;
    int largest_group = 0;
    int fruit_left = 0;
    bool cleared = false;
    Circumstances how{};
    std::string text{};
};

struct Statistics {
    int played = 0;
    int best = 0;
    int average = 0;
    int largest_group = 0;
    int cleared = 0;
    std::int64_t milliseconds = 0;
};

struct DailyResult {
    int best = 0;
    /// Played on its own date, and so part of a streak.
    bool on_the_day = false;
};

}  // namespace fruitdrop::store
