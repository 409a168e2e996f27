#include "engine/recent_games.hpp"

#include <algorithm>

namespace fruitdrop {

void RecentGames::add(Attempt attempt) {
    // Untouched boards go first, then levels and finished games, so that pressing New many times loses no
    // play.
    const auto worth = [](const Attempt& other) {
        if (other.game->is_untouched()) return 0;
        return other.game->is_over() || other.info.level != 0 ? 1 : 2;
    };
    if (!attempts_.empty()) make_current_latest();
    if (attempts_.size() == kKept) attempts_.erase(std::ranges::min_element(attempts_, {}, worth));
    attempts_.push_back(std::move(attempt));
    current_ = attempts_.size() - 1;
}

void RecentGames::make_current_latest() {
    const auto is_untouched = [](const Attempt& other) { return other.game->is_untouched(); };
    const auto current = attempts_.begin() + static_cast<std::ptrdiff_t>(current_);
    attempts_.erase(std::remove_if(current + 1, attempts_.end(), is_untouched), attempts_.end());
    std::rotate(current, current + 1, attempts_.end());
    current_ = attempts_.size() - 1;
}

}  // namespace fruitdrop
