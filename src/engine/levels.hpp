// Fixed boards in chapters, and how far a player has come through them.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/level_info.hpp"
#include "store/rows.hpp"

namespace fruitdrop {

/// A level of the Journey.
struct Level : LevelInfo {
    /// Progress is stored under the id, so a level's id must never change.
    int id = 0;
    /// The level's game file without its goals or solution, which is how a try at it is stored.
    std::string board;
    int hedgehogs = 0;
};

struct Chapter {
    /// The name and the idea are in English, and are translated when they are shown.
    std::string name;
    std::string idea;
    /// The name of the chapter's backdrop in assets/places.
    std::string place;
    std::vector<int> level_ids{};
    /// An extra chapter comes after the Journey's main chapters, and is open from the start.
    bool is_extra = false;
};

/// The index of a level's chapter, and of the level within that chapter.
struct LevelPlace {
    std::size_t chapter = 0;
    std::size_t level = 0;

    bool operator==(const LevelPlace&) const = default;
};

std::optional<LevelPlace> find_level(std::span<const Chapter> chapters, int id);
inline int level_id_at(std::span<const Chapter> chapters, LevelPlace place) {
    return chapters[place.chapter].level_ids.at(place.level);
}
std::optional<LevelPlace> level_after(std::span<const Chapter> chapters, LevelPlace place);
std::optional<LevelPlace> level_before(std::span<const Chapter> chapters, LevelPlace place);

/// Returns a label such as "The Orchard · Level 7".
std::string level_whereabouts(std::span<const Chapter> chapters, LevelPlace place);

/// A player's progress through the chapters.
class Journey {
public:
    /// The player may open this many levels past the furthest that they have solved.
    static constexpr int kOpenAhead = 3;

    /// A level that is in `solved` with no stars is open, and so is every level before it.
    Journey(std::span<const Chapter> chapters, std::map<int, store::LevelStars> solved);

    [[nodiscard]] store::LevelStars stars_of(int level_id) const;
    /// Stars count only if they were won without help, but a level counts as solved either way.
    [[nodiscard]] int stars_in(const Chapter& chapter) const;
    [[nodiscard]] int solved_in(const Chapter& chapter) const;
    [[nodiscard]] bool is_done(const Chapter& chapter) const {
        return solved_in(chapter) == std::ssize(chapter.level_ids);
    }
    [[nodiscard]] bool is_open(LevelPlace place) const;
    /// Returns the level after the furthest solved or, at the Journey's end, the first that lacks a star.
    [[nodiscard]] LevelPlace next() const;
    /// Returns next() if that is in the chapter, or else the chapter's first unsolved level, or else its
    /// first.
    [[nodiscard]] LevelPlace next_in(std::size_t chapter) const;

    /// The levels are those of the Journey proper. The stars are those of every chapter, so that none is lost
    /// from the count when its level moves to an extra one.
    struct Totals {
        int levels = 0;
        int solved = 0;
        int extras_solved = 0;
        int stars = 0;
    };
    [[nodiscard]] Totals totals() const;

private:
    [[nodiscard]] bool is_solved(int level_id) const { return stars_of(level_id) != store::LevelStars{}; }

    std::span<const Chapter> chapters_;
    std::map<int, store::LevelStars> solved_;
    /// The levels of the main chapters, and how many of them lead up to the furthest that is solved.
    std::vector<LevelPlace> path_;
    std::size_t passed_ = 0;
    /// How many levels of the path are open.
    std::size_t open_ = kOpenAhead;
};

}  // namespace fruitdrop
