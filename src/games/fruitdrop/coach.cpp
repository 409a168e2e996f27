#include "games/fruitdrop/coach.hpp"

#include <algorithm>

#include "solver/solver.hpp"

namespace fruitdrop {
namespace {

using namespace std::chrono_literals;

/// Nodes and not a time, so that every puzzle is searched to the end on any machine.
constexpr int kExactNodes = 200'000;
constexpr auto kFirstLook = 50ms;
constexpr auto kClearingSearch = 800ms;
constexpr auto kSecondLook = 1200ms;
constexpr auto kReview = 3500ms;

}  // namespace

void Coach::follow(const Game& followed, std::span<const Goal> goals) {
    const auto& game = static_cast<const FruitGame&>(followed);
    must_clear_ = std::ranges::count(goals, Goal::Type::Clear, &Goal::type) > 0;
    const bool same_deal = deal_ && deal_->fresh.start() == game.start() &&
                           deal_->fresh.rules() == game.rules() && deal_->fresh.style() == game.style();
    if (same_deal && std::ranges::equal(moves_, game.moves())) return;
    if (!same_deal) turn_to_deal(game);

    keys_.resize(static_cast<std::size_t>(std::ranges::mismatch(moves_, game.moves()).in1 - moves_.begin()) +
                 1);
    moves_.assign(game.moves().begin(), game.moves().end());
    while (keys_.size() <= moves_.size())
        keys_.push_back(AnalysisCache::key_of(game.position_after(keys_.size())));

    over_ = game.is_over();
    review_search_.forget();
    if (over_) return move_worker_.replace({});
    move_worker_.replace([this, deal = deal_, position = game.position()](const std::stop_token& stop) {
        think(*deal, position, stop);
    });
}

void Coach::turn_to_deal(const FruitGame& game) {
    rest();
    deal_ = std::make_shared<Deal>(game);
    moves_.clear();
    keys_ = {AnalysisCache::key_of(game.start())};
    if (game.style().refills) return;
    par_search_.ask([deal = deal_](const std::stop_token& stop) {
        Par par = find_par(deal->fresh, stop).value_or(Par{});
        deal->cache.learn(deal->fresh.start(), par.moves);
        return par;
    });
}

void Coach::take_news() {
    if (std::optional<Review> found = review_search_.take()) review_ = std::move(found);
    std::optional<Par> found = par_search_.take();
    if (!found) return;
    par_ = std::move(found);
    // However quickly the player moves on, there is then somewhere to rewind to.
    opening_worker_.replace([this, deal = deal_](const std::stop_token& stop) {
        look_for_clearing(*deal, deal->fresh.start(), stop);
    });
}

void Coach::think(Deal& deal, const Position& position, const std::stop_token& stop) const {
    const auto look = [&](solver::Seconds time) {
        if (stop.stop_requested()) return;
        const solver::Options options{.time = time, .bytes = kCoachBytes, .stop = stop};
        const solver::Solution solution =
            solver::solve(position, deal.fresh.rules(), deal.fresh.style(), options);
        if (stop.stop_requested()) return;
        deal.cache.learn(position, solution.moves);
        wake_();
    };
    if (look_exactly(deal, position, stop)) return;
    look(kFirstLook);
    look_for_clearing(deal, position, stop);
    look(kSecondLook);
}

/// Returns whether there is nothing more to find.
bool Coach::look_exactly(Deal& deal, const Position& position, const std::stop_token& stop) const {
    const AnalysisCache::Key key = AnalysisCache::key_of(position);
    const auto solve = [&](solver::Goal goal) {
        const std::optional<solver::Solution> solution =
            solver::solve_exactly(position, deal.fresh.rules(), deal.fresh.style(),
                                  {.goal = goal,
                                   .nodes = kExactNodes / solver::node_cost(position.board),
                                   .bytes = kCoachBytes,
                                   .stop = stop});
        if (!solution) return false;
        deal.cache.learn(position, solution->moves);
        if (goal == solver::Goal::Clear && !solution->outcome.cleared)
            deal.cache.note_no_clearing_found(key, true);
        return true;
    };
    const bool settled = solve(solver::Goal::Score) && solve(solver::Goal::Clear);
    if (stop.stop_requested()) return true;
    deal.cache.note_exactly_searched(key);
    wake_();
    return settled;
}

void Coach::look_for_clearing(Deal& deal, const Position& position, const std::stop_token& stop) const {
    const AnalysisCache::Key key = AnalysisCache::key_of(position);
    const Knowledge known = deal.cache.look_up(key);
    if (deal.fresh.style().refills || known.clearing || known.clearing_searched || stop.stop_requested())
        return;

    const solver::Options options{
        .goal = solver::Goal::Clear, .time = kClearingSearch, .bytes = kCoachBytes, .stop = stop};
    const solver::Solution solution =
        solver::solve(position, deal.fresh.rules(), deal.fresh.style(), options);
    if (solution.outcome.cleared) {
        deal.cache.learn(position, solution.moves);
    } else if (!stop.stop_requested()) {
        deal.cache.note_no_clearing_found(key, solution.proven);
    }
    wake_();
}

void Coach::rest() {
    if (!deal_) return;
    deal_.reset();
    par_.reset();
    par_search_.forget();
    review_search_.forget();
    opening_worker_.replace({});
    move_worker_.replace({});
}

Knowledge Coach::knowledge() const {
    Knowledge known = deal_ ? deal_->cache.look_up(keys_.back()) : Knowledge{};
    // A plan left by a search from an earlier position may not be the best from this one.
    if (!known.exactly_searched) known.best.reset();
    return known;
}

Clearable Coach::clearable() const {
    if (!deal_) return Clearable::Thinking;
    const Knowledge known = knowledge();
    if (known.clearing) return Clearable::Yes;
    // What could not be cleared before a move cannot be cleared after it.
    const auto is_lost = [&](AnalysisCache::Key key) { return deal_->cache.look_up(key).proven_unclearable; };
    if (std::ranges::any_of(keys_, is_lost)) return Clearable::No;
    return known.clearing_searched ? Clearable::NotKnown : Clearable::Thinking;
}

std::optional<std::size_t> Coach::last_clearable() const {
    if (!deal_ || knowledge().clearing || (clearable() == Clearable::Thinking && !over_)) return std::nullopt;
    for (std::size_t move = moves_.size(); move-- > 0;) {
        if (deal_->cache.look_up(keys_[move]).clearing) return move;
    }
    return std::nullopt;
}

std::optional<Plan> Coach::hint() const {
    const Knowledge known = knowledge();
    if (!must_clear_ || !known.best) return known.best;
    if (clearable() == Clearable::Thinking) return std::nullopt;
    return known.clearing ? known.clearing : known.best;
}

std::optional<int> Coach::par() const {
    return par_ ? std::optional(par_->score) : std::nullopt;
}

std::optional<store::StarMarks> Coach::star_marks() const {
    return par_ ? std::optional(par_->star_marks) : std::nullopt;
}

void Coach::begin_review(const FruitGame& game) {
    review_.reset();
    if (!deal_) return;
    review_search_.ask([deal = deal_, game](const std::stop_token& stop) {
        return review_game(game, deal->cache, kReview, stop).value_or(Review{});
    });
}

void Coach::wait_until_idle() {
    par_search_.wait_until_idle();
    review_search_.wait_until_idle();
    take_news();
    opening_worker_.wait_until_idle();
    move_worker_.wait_until_idle();
}

}  // namespace fruitdrop
