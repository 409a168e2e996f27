// What the database holds. Games are their text; the store knows no rules.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace fruitdrop::store {

/// Rows belong to the game of this name unless they say otherwise.
inline constexpr const char* kFruitDrop = "fruitdrop";

/// A puzzle of the day that was on screen during its day is noted under this name, as a daily board is under
/// its game's.
inline constexpr const char* kDailyPuzzle = "daily puzzle";

/// Star marks are the scores that earn one, two and three stars.
using StarMarks = std::array<int, 3>;

/// Records how an attempt was played. Dates are local, as YYYY-MM-DD.
struct AttemptInfo {
    bool used_undo = false;
    bool played_before = false;
    /// Holds the date whose daily board this is, and is empty for any other board.
    std::string daily{};
    /// Holds the date of the first move, and is empty until then.
    std::string played_on{};
    std::int64_t milliseconds = 0;
    /// The player asked for help of some kind in this try.
    bool used_hint = false;
    /// Holds the level's id, or 0 for an ordinary game. A level from outside the Journey has a negative id.
    int level = 0;
    std::optional<int> par{};
    /// The player has had help with this board or, if it is a level, in this try.
    bool assisted = false;
    /// A board is the player's own if no deal made it. Rows from before version 3 leave this empty at first.
    std::optional<bool> own{};
    std::optional<StarMarks> star_marks{};
    /// These hold the code of someone's challenge on this board, and the score that it proves.
    std::string challenge{};
    std::optional<int> to_beat{};
    /// This many of the attempt's first moves were made by someone else.
    int given_moves = 0;

    bool operator==(const AttemptInfo&) const = default;
};

/// Says why a game is kept. These numbers are stored, so they must not change.
enum class Keeping : std::uint8_t {
    /// The game stays until the player restarts or deletes it.
    Unfinished = 0,
    /// The game is untouched, over or restarted, and goes once Undo can no longer reach it.
    Spare = 1,
    /// The game cannot be read, and is no longer offered.
    Unreadable = 2,
    /// The row records a file that the player saved, so its moves are known as theirs. It is not offered.
    SavedAsFile = 3,
};

struct SavedGame {
    std::int64_t id = 0;
    std::string text;
    /// A finished game has a result, although its last moves may since have been undone.
    bool finished = false;
    AttemptInfo info{};
    std::string game = kFruitDrop;
    Keeping keeping = Keeping::Unfinished;

    [[nodiscard]] bool is_in_progress() const { return !finished && !info.played_on.empty(); }
};

/// Scores compare only within one table. Most games set only `game`, and their variant as `rules`.
struct Table {
    std::string rules;
    std::string style;
    int width = 0;
    int height = 0;
    int kinds = 0;
    std::string game = kFruitDrop;
    /// A result takes `own` and `assisted` from its AttemptInfo when it is stored.
    bool own = false;
    bool assisted = false;

    // NOLINTNEXTLINE(readability-implicit-bool-conversion): it faults the compiler's own comparison of bools.
    auto operator<=>(const Table&) const = default;
};

/// A standing holds the figures that a result is ranked by.
struct Standing {
    int score = 0;
    std::optional<int> par{};
    std::int64_t milliseconds = 0;
};

struct Result {
    std::int64_t attempt = 0;
    Table table;
    /// Higher is better, so a time or a count of moves is negative.
    int score = 0;
    int largest_group = 0;
    int fruit_left = 0;
    bool cleared = false;
    AttemptInfo info{};
    std::string text{};

    [[nodiscard]] Standing standing() const { return {score, info.par, info.milliseconds}; }
};

struct Statistics {
    int played = 0;
    int average = 0;
    int largest_group = 0;
    int cleared = 0;
    std::int64_t milliseconds = 0;
};

/// Holds the most stars that one attempt at a level has won, without help and with it.
struct LevelStars {
    int unassisted = 0;
    int assisted = 0;
    /// The crown means that one attempt won all the stars with no help and no undo.
    bool crown = false;

    bool operator==(const LevelStars&) const = default;
};

struct DailyResult {
    /// The best is an assisted or repeated score only if the day has no other.
    int best = 0;
    bool assisted = false;
    /// The board or the puzzle was on screen during its day, and the player has finished it by their own
    /// moves.
    bool on_the_day = false;
    /// A day on which only the puzzle was won has no score.
    bool has_score = true;
};

/// The key is the date, as YYYY-MM-DD.
using DailyResults = std::map<std::string, DailyResult>;

}  // namespace fruitdrop::store
