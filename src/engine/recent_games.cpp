#include "engine/recent_games.hpp"

#include <algorithm>

namespace fruitdrop {
namespace {

bool is_untouched(const Attempt& attempt) {
    return attempt.game->is_untouched();
}

}  // namespace

void RecentGames::add(Attempt attempt) {
    if (!attempts_.empty()) make_current_latest();
    if (attempts_.size() == kKept) {
        // Untouched boards are dropped first, and then levels, which the map can reopen. So neither pressing
        // New many times nor playing many levels pushes another game off the list.
        auto leaving = std::ranges::find_if(attempts_, is_untouched);
        if (leaving == attempts_.end())
            leaving =
                std::ranges::find_if(attempts_, [](const Attempt& other) { return other.info.level != 0; });
        attempts_.erase(leaving != attempts_.end() ? leaving : attempts_.begin());
    }
    attempts_.push_back(std::move(attempt));
    current_ = attempts_.size() - 1;
}

void RecentGames::remove(std::size_t index) {
    attempts_.erase(attempts_.begin() + static_cast<std::ptrdiff_t>(index));
    if (current_ >= index && current_ > 0) --current_;
}

void RecentGames::make_current_latest() {
    const auto current = attempts_.begin() + static_cast<std::ptrdiff_t>(current_);
    attempts_.erase(std::remove_if(current + 1, attempts_.end(), is_untouched), attempts_.end());
    std::rotate(current, current + 1, attempts_.end());
    current_ = attempts_.size() - 1;
}

}  // namespace fruitdrop
