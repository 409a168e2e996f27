// What the database holds. Games are their text; the store knows no rules.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace fruitdrop::store {

/// The name of the game that rows belong to unless they say otherwise.
inline constexpr const char* kFruitDrop = "fruitdrop";

/// The scores that earn one, two and three stars.
using StarMarks = std::array<int, 3>;

/// How an attempt was played. Dates are local, as YYYY-MM-DD.
struct AttemptInfo {
    bool used_undo = false;
    bool played_before = false;
    /// The date whose daily board this is, if it is one.
    std::string daily{};
    /// The date of the first move; empty until then.
    std::string played_on{};
    std::int64_t milliseconds = 0;
    /// The player asked for help of some kind in this try.
    bool used_hint = false;
    /// The id of the level that this is; 0 for an ordinary game.
    int level = 0;
    std::optional<int> par{};
    /// The player has had help with this board or, if it is a level, in this try.
    bool assisted = false;
    /// No deal made this board. Rows from before version 3 have no answer until the engine works it out.
    std::optional<bool> own{};
    std::optional<StarMarks> star_marks{};
    /// The code of someone's challenge on this board, and the score that it proves.
    std::string challenge{};
    std::optional<int> to_beat{};
    /// How many of its first moves are someone else's.
    int given_moves = 0;

    bool operator==(const AttemptInfo&) const = default;
};

/// Why a game is kept. These numbers are stored.
enum class Keeping : std::uint8_t {
    /// It stays until the player restarts or deletes it.
    Unfinished = 0,
    /// It is untouched, over or restarted, and goes once Undo can no longer reach it.
    Spare = 1,
    /// It cannot be read, and is no longer offered.
    Unreadable = 2,
    /// It records a file that the player saved, so that its moves are known as theirs. It is not offered.
    SavedAsFile = 3,
};

struct SavedGame {
    std::int64_t id = 0;
    std::string text;
    /// It has a result, although it may since have been undone.
    bool finished = false;
    AttemptInfo info{};
    std::string game = kFruitDrop;
    Keeping keeping = Keeping::Unfinished;

    [[nodiscard]] bool is_in_progress() const { return !finished && !info.played_on.empty(); }
};

/// Scores compare only within one of these. Most games have only `game` and their variant as `rules`.
struct Table {
    std::string rules;
    std::string style;
    int width = 0;
    int height = 0;
    int kinds = 0;
    std::string game = kFruitDrop;
    /// A result is stored with these two as its AttemptInfo has them.
    bool own = false;
    bool assisted = false;

    // NOLINTNEXTLINE(readability-implicit-bool-conversion): it faults the compiler's own comparison of bools.
    auto operator<=>(const Table&) const = default;
};

/// What a result is ranked by.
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

/// The most stars that one attempt at a level has won, without help and with it.
struct LevelStars {
    int unassisted = 0;
    int assisted = 0;
    /// One attempt won them all with no help and no undo.
    bool crown = false;

    bool operator==(const LevelStars&) const = default;
};

struct DailyResult {
    /// This is a score that can set no best only if the day has no other.
    int best = 0;
    bool assisted = false;
    /// The board was on screen during its day, and the player has finished it by their own moves.
    bool on_the_day = false;
};

/// By date.
using DailyResults = std::map<std::string, DailyResult>;

}  // namespace fruitdrop::store
