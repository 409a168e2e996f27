// Fixed boards in chapters, and how far a player has come through them.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/goal.hpp"
#include "store/rows.hpp"

namespace fruitdrop {

struct Level {
    /// Progress is stored under this, so it never changes.
    int id = 0;
    /// Untranslated. A {} stands for the id.
    const char* name = "";
    /// The text of its game.
    std::string board;
    /// One for each star, easiest first.
    std::vector<Goal> goals;
    /// Moves that meet every goal, with spaces between them.
    std::string solution;
    /// An untranslated sentence that stays on the screen, if it has one.
    const char* lesson = nullptr;
    /// The board points at each move of the solution, which does not count as a hint.
    bool is_guided = false;
};

struct Chapter {
    /// These two are untranslated.
    const char* name = "";
    const char* idea = "";
    /// The name of its backdrop in assets/places.
    std::string place;
    std::vector<Level> levels;
    /// It comes after the Journey proper, and is open from the start.
    bool is_extra = false;
};

/// Where a level is, with both places counted from 0.
struct LevelPlace {
    std::size_t chapter = 0;
    std::size_t level = 0;

    bool operator==(const LevelPlace&) const = default;
};

std::optional<LevelPlace> find_level(std::span<const Chapter> chapters, int id);
inline const Level& level_at(std::span<const Chapter> chapters, LevelPlace place) {
    return chapters[place.chapter].levels.at(place.level);
}
std::optional<LevelPlace> level_after(std::span<const Chapter> chapters, LevelPlace place);

std::string level_name(const Level& level);

/// "The Orchard · Level 7"
std::string level_whereabouts(std::span<const Chapter> chapters, LevelPlace place);

/// A player's way through the chapters.
class Journey {
public:
    /// This many levels are open past the furthest that has been solved.
    static constexpr int kOpenAhead = 3;

    Journey(std::span<const Chapter> chapters, std::map<int, store::LevelStars> solved);

    [[nodiscard]] store::LevelStars stars_of(const Level& level) const;
    /// These count the stars that were won without help, and the levels that were solved in any way.
    [[nodiscard]] int stars_in(const Chapter& chapter) const;
    [[nodiscard]] int solved_in(const Chapter& chapter) const;
    [[nodiscard]] bool is_open(LevelPlace place) const;
    /// The level after the furthest solved. At the Journey's end, it is the first that lacks a star.
    [[nodiscard]] LevelPlace next() const;

    /// The same figures over the Journey proper.
    struct Totals {
        int levels = 0;
        int solved = 0;
        int stars = 0;
    };
    [[nodiscard]] Totals totals() const;

private:
    std::span<const Chapter> chapters_;
    std::map<int, store::LevelStars> solved_;
    /// The levels of the Journey proper, and how many of them lead up to the furthest solved.
    std::vector<LevelPlace> path_;
    std::size_t passed_ = 0;
};

}  // namespace fruitdrop
