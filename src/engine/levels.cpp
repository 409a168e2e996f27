#include "engine/levels.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "engine/measure.hpp"

namespace fruitdrop {

std::optional<LevelPlace> level_after(std::span<const Chapter> chapters, LevelPlace place) {
    if (++place.level == chapters[place.chapter].level_ids.size()) place = {place.chapter + 1};
    return place.chapter < chapters.size() ? std::optional(place) : std::nullopt;
}

std::optional<LevelPlace> level_before(std::span<const Chapter> chapters, LevelPlace place) {
    if (place == LevelPlace{}) return std::nullopt;
    if (place.level == 0) place.level = chapters[--place.chapter].level_ids.size();
    return LevelPlace{place.chapter, place.level - 1};
}

std::optional<LevelPlace> find_level(std::span<const Chapter> chapters, int id) {
    if (chapters.empty() || id == 0) return std::nullopt;
    std::optional<LevelPlace> place = LevelPlace{};
    while (place && level_id_at(chapters, *place) != id) place = level_after(chapters, *place);
    return place;
}

std::string level_whereabouts(std::span<const Chapter> chapters, LevelPlace place) {
    return translated(chapters[place.chapter].name) + " · " + tr("Level {}", place.level + 1);
}

Journey::Journey(std::span<const Chapter> chapters, std::map<int, store::LevelStars> solved)
    : chapters_(chapters), solved_(std::move(solved)) {
    for (std::size_t chapter = 0; chapter < chapters.size() && !chapters[chapter].is_extra; ++chapter) {
        for (std::size_t index = 0; const int id : chapters[chapter].level_ids) {
            path_.push_back({chapter, index++});
            if (is_solved(id)) passed_ = path_.size();
            if (solved_.contains(id)) open_ = std::max(path_.size(), passed_ + kOpenAhead);
        }
    }
}

store::LevelStars Journey::stars_of(int level_id) const {
    return solved_.contains(level_id) ? solved_.at(level_id) : store::LevelStars{};
}

int Journey::stars_in(const Chapter& chapter) const {
    int stars = 0;
    for (const int id : chapter.level_ids) stars += stars_of(id).unassisted;
    return stars;
}

int Journey::solved_in(const Chapter& chapter) const {
    return static_cast<int>(std::ranges::count_if(chapter.level_ids, [&](int id) { return is_solved(id); }));
}

bool Journey::is_open(LevelPlace place) const {
    const auto found = std::ranges::find(path_, place);
    return found == path_.end() || static_cast<std::size_t>(found - path_.begin()) < open_;
}

LevelPlace Journey::next() const {
    // Fewer than kOpenAhead levels can be skipped in a row, so a longer gap is of levels that have been added
    // since.
    for (std::size_t index = 0, gap = 0; index < passed_; ++index) {
        gap = is_solved(level_id_at(chapters_, path_[index])) ? 0 : gap + 1;
        if (gap == kOpenAhead) return path_[index + 1 - gap];
    }
    if (passed_ < path_.size()) return path_[passed_];
    for (std::optional<LevelPlace> place = LevelPlace{}; place; place = level_after(chapters_, *place)) {
        if (stars_of(level_id_at(chapters_, *place)).unassisted < kMostStars) return *place;
    }
    return {};
}

LevelPlace Journey::next_in(std::size_t chapter) const {
    if (next().chapter == chapter) return next();
    const std::vector<int>& ids = chapters_[chapter].level_ids;
    const auto unsolved = std::ranges::find_if(ids, [&](int id) { return !is_solved(id); });
    return {chapter, unsolved == ids.end() ? 0 : static_cast<std::size_t>(unsolved - ids.begin())};
}

Journey::Totals Journey::totals() const {
    Totals totals{.levels = static_cast<int>(path_.size())};
    for (const Chapter& chapter : chapters_) {
        (chapter.is_extra ? totals.extras_solved : totals.solved) += solved_in(chapter);
        totals.stars += stars_in(chapter);
    }
    return totals;
}

}  // namespace fruitdrop
