#include "games/mahjong/advisor.hpp"

#include "games/mahjong/solver.hpp"

namespace fruitdrop::mahjong {

void MahjongAdvisor::follow(const Game& game, const LevelInfo& /*level*/) {
    const auto& played = static_cast<const GameOf<Rules>&>(game);
    const Position& now = played.position();
    if (position_ == now) return;
    if (!keep_way_for(now)) rest();
    position_ = now;
    if (game.status() == Status::Stuck) way_ = Way{Prospect::Unwinnable};
    if (!way_ && game.status() == Status::Playing)
        search_.ask([now](const std::stop_token& stop) { return solve(now, stop); });
    if (last_winnable_) return;
    history_.clear();
    for (std::size_t moves = 0; moves < game.move_count(); ++moves)
        history_.push_back(played.position_after(moves));
    search_for_last_winnable();
}

void MahjongAdvisor::search_for_last_winnable() {
    if (!way_ || way_->prospect != Prospect::Unwinnable) return;
    rewinding_.ask([history = std::move(history_)](const std::stop_token& stop) {
        return last_winnable_of(history, stop);
    });
}

void MahjongAdvisor::wait_until_idle() {
    search_.wait_until_idle();
    poll_results();
    rewinding_.wait_until_idle();
}

/// Keeps the answer if it holds for `next`: a win survives one of its pairs taken early, and a loss stays.
bool MahjongAdvisor::keep_way_for(const Position& next) {
    if (!way_ || position_->layout != next.layout || position_->faces != next.faces) return false;
    const TileSet taken = position_->left ^ next.left;
    if (taken.count() != 2 || (taken & next.left).any()) return false;
    const auto is_taken = [&](const Pair& pair) { return taken[pair.first] && taken[pair.second]; };
    return way_->prospect == Prospect::Unwinnable || std::erase_if(way_->pairs, is_taken) > 0;
}

void MahjongAdvisor::rest() {
    search_.forget();
    position_.reset();
    way_.reset();
    rewinding_.forget();
    last_winnable_.reset();
}

void MahjongAdvisor::poll_results() {
    if (std::optional<Way> found = search_.take()) {
        way_ = std::move(found);
        search_for_last_winnable();
    }
    if (const auto found = rewinding_.take()) last_winnable_ = *found;
}

}  // namespace fruitdrop::mahjong
