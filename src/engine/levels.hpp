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
    /// Progress is stored under the id, so it never changes.
    int id = 0;
    /// The level's game file without its goals or solution, which is how a try at it is stored.
    std::string board;
};

struct Chapter {
    /// The name and the idea are in English, and are translated when they are shown.
    std::string name;
    std::string idea;
    /// The name of the chapter's backdrop in assets/places.
    std::string place;
    std::vector<int> level_ids{};
    /// An extra chapter comes after the Journey proper, and is open from the start.
    bool is_extra = false;
};

/// Where a level is, with both places counted from 0.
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

/// "The Orchard · Level 7"
std::string level_whereabouts(std::span<const Chapter> chapters, LevelPlace place);

/// A player's way through the chapters.
class Journey {
public:
    /// This many levels are open past the furthest that has been solved.
    static constexpr int kOpenAhead = 3;

    Journey(std::span<const Chapter> chapters, std::map<int, store::LevelStars> solved);

    [[nodiscard]] store::LevelStars stars_of(int level_id) const;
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
