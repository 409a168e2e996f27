#include "games/fruitdrop/coach/coach.hpp"

#include <algorithm>
#include <utility>

namespace fruitdrop {

void Coach::follow(const Game& followed, const LevelInfo& level) {
    constexpr std::ptrdiff_t kPositionsSearched = 4;
    const auto& game = static_cast<const FruitGame&>(followed);
    const bool same_deal = !std::exchange(is_standing_by_, false) && deal_ && deal_->is_for(game, level);
    if (same_deal && std::ranges::equal(moves_, game.moves())) return;
    if (!same_deal) turn_to_deal(game, level);

    const auto moves_kept = std::ranges::mismatch(moves_, game.moves()).in1 - moves_.begin();
    states_.erase(states_.begin() + moves_kept + 1, states_.end());
    keys_.erase(keys_.begin() + moves_kept + 1, keys_.end());
    moves_.assign(game.moves().begin(), game.moves().end());
    for (const Cell move : std::span(moves_).subspan(static_cast<std::size_t>(moves_kept))) {
        states_.emplace_back(states_.back()).play(move);
        keys_.emplace_back(states_.back());
    }
    is_over_ = game.is_over();

    const std::vector<GoalState> recent(states_.end() - std::min(kPositionsSearched, std::ssize(states_)),
                                        states_.end());
    move_worker_.replace([deal = deal_, recent](const std::stop_token& stop) { deal->search(recent, stop); });
}

void Coach::stand_by(const Game& followed) {
    const auto& game = static_cast<const FruitGame&>(followed);
    if (!std::exchange(is_standing_by_, true) || !deal_ || !deal_->is_for(game, {})) turn_to_deal(game, {});
}

void Coach::turn_to_deal(const FruitGame& game, const LevelInfo& level) {
    rest();
    deal_ = std::make_shared<DealSearches>(game, level, wake_);
    keys_.emplace_back(states_.emplace_back(deal_->start()));
    if (!deal_->refills())
        par_search_.ask([deal = deal_](const std::stop_token& stop) { return deal->find_par(stop); });
}

void Coach::poll_results() {
    std::optional<Par> found = par_search_.take();
    if (!found) return;
    par_ = std::move(found);
    if (is_standing_by_ || aim() == Aim::Score) return;
    start_worker_.replace([deal = deal_](const std::stop_token& stop) { deal->search_start(stop); });
}

void Coach::rest() {
    if (!deal_) return;
    moves_.clear();
    states_.clear();
    keys_.clear();
    deal_.reset();
    par_.reset();
    par_search_.forget();
    start_worker_.replace({});
    move_worker_.replace({});
}

Knowledge Coach::knowledge_after(std::size_t moves, Aim aim) const {
    return deal_->cache().look_up(aim, keys_[moves]);
}

int Coach::stars_after(std::size_t moves) const {
    if (!par_) return 0;
    if (is_over_ && moves == moves_.size())
        return stars_for(states_.back().outcome().score, par_->star_marks);
    const std::optional<Evaluation> best = knowledge_after(moves, Aim::Score).best;
    return best ? stars_for(best->value, par_->star_marks) : 0;
}

Outlook Coach::outlook_after(std::size_t moves) const {
    const GoalState& state = states_[moves];
    const bool has_goals = aim() == Aim::Goals;
    const Knowledge known = knowledge_after(moves, has_goals ? Aim::Goals : Aim::Clearing);
    const auto all = std::ssize(state.goals());
    const int most_known = known.best ? known.best->value : state.goals_met();
    if (has_goals ? most_known == all : known.best.has_value()) return Outlook::Yes;
    if (known.is_ruled_out || (has_goals && state.most_goals() < all)) return Outlook::No;
    return known.searched == Searched::NotYet ? Outlook::Thinking : Outlook::NotKnown;
}

Outlook Coach::outlook() const {
    if (!deal_) return Outlook::Thinking;
    const Outlook here = outlook_after(moves_.size());
    if (here == Outlook::Yes || here == Outlook::No) return here;
    // An aim that was out of reach before a move is still out of reach after it.
    for (std::size_t move = moves_.size(); move-- > 0;) {
        const Outlook earlier = outlook_after(move);
        if (earlier == Outlook::No) return earlier;
        if (earlier == Outlook::Yes) break;
    }
    return here;
}

std::optional<std::size_t> Coach::rewind_point() const {
    if (!deal_) return std::nullopt;
    if (aim() == Aim::Score) {
        // A short search often misses a star that a longer one finds.
        if (!is_over_ && knowledge_after(moves_.size(), Aim::Score).searched != Searched::Fully)
            return std::nullopt;
        for (std::size_t move = moves_.size(); move-- > 0;) {
            if (stars_after(move) > stars_in_reach()) return move;
        }
        return std::nullopt;
    }
    const Outlook now = outlook();
    if (now == Outlook::Yes || (now == Outlook::Thinking && !is_over_)) return std::nullopt;
    for (std::size_t move = moves_.size(); move-- > 0;) {
        if (outlook_after(move) == Outlook::Yes) return move;
    }
    return std::nullopt;
}

std::optional<Aim> Coach::aim_of_hint() const {
    if (!deal_) return std::nullopt;
    if (aim() == Aim::Goals) {
        const Knowledge known = knowledge_after(moves_.size(), Aim::Goals);
        const bool meets_all = known.best && known.best->value == std::ssize(states_.back().goals());
        if (!meets_all && known.searched != Searched::Fully) return std::nullopt;
        if (known.best) return Aim::Goals;
    }
    // A line that was left by a search of an earlier position may not be the best from this one.
    const bool is_searched = knowledge_after(moves_.size(), Aim::Score).searched != Searched::NotYet;
    return is_searched ? std::optional(Aim::Score) : std::nullopt;
}

std::optional<Evaluation> Coach::hint() const {
    const std::optional<Aim> followed = aim_of_hint();
    return followed ? knowledge_after(moves_.size(), *followed).best : std::nullopt;
}

Evaluation Coach::hinted_line() const {
    // The whole line of a very large board would take too long to replay between two frames.
    constexpr std::size_t kMostMoves = 60;
    return deal_->cache().line_from(aim_of_hint().value(), states_.back(), kMostMoves).value();
}

std::optional<int> Coach::par() const {
    return par_ ? std::optional(par_->best.value) : std::nullopt;
}

std::optional<store::StarMarks> Coach::star_marks() const {
    return par_ ? std::optional(par_->star_marks) : std::nullopt;
}

void Coach::wait_until_idle() {
    par_search_.wait_until_idle();
    poll_results();
    start_worker_.wait_until_idle();
    move_worker_.wait_until_idle();
}

}  // namespace fruitdrop
