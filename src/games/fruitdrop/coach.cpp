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

void Coach::follow(const Game& game) {
    if (!on_news_) return;
    const bool same_deal = deal_ && deal_->fresh.start() == game.start() &&
                           deal_->fresh.rules() == game.rules() && deal_->fresh.style() == game.style();
    if (same_deal && std::ranges::equal(moves_, game.moves())) return;
    if (!same_deal) turn_to_deal(game);

    keys_.resize(static_cast<std::size_t>(std::ranges::mismatch(moves_, game.moves()).in1 - moves_.begin()) +
                 1);
    moves_.assign(game.moves().begin(), game.moves().end());
    while (keys_.size() <= moves_.size()) keys_.push_back(Book::key_of(game.position_after(keys_.size())));

    over_ = !has_move(game.board());
    if (over_) return move_worker_.replace({});
    move_worker_.replace([this, deal = deal_, position = game.position()](const std::stop_token& stop) {
        think(*deal, position, stop);
    });
}

void Coach::turn_to_deal(const Game& game) {
    deal_ = std::make_shared<Deal>(game);
    moves_.clear();
    keys_ = {Book::key_of(game.start())};
    deal_worker_.replace([this, deal = deal_](const std::stop_token& stop) {
        std::optional<Par> par = find_par(deal->fresh, stop);
        if (!par) return;
        deal->book.learn(deal->fresh.start(), par->moves);
        {
            const std::scoped_lock lock(deal->mutex);
            deal->par = std::move(par);
        }
        on_news_();
        // However quickly the player moves on, there is then somewhere to rewind to.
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
        deal.book.learn(position, solution.moves);
        on_news_();
    };
    if (look_exactly(deal, position, stop)) return;
    look(kFirstLook);
    look_for_clearing(deal, position, stop);
    look(kSecondLook);
}

/// Returns whether there is nothing more to find.
bool Coach::look_exactly(Deal& deal, const Position& position, const std::stop_token& stop) const {
    const Book::Key key = Book::key_of(position);
    const auto solve = [&](solver::Goal goal) {
        const std::optional<solver::Solution> solution =
            solver::solve_exactly(position, deal.fresh.rules(), deal.fresh.style(),
                                  {.goal = goal,
                                   .nodes = kExactNodes / solver::node_cost(position.board),
                                   .bytes = kCoachBytes,
                                   .stop = stop});
        if (!solution) return false;
        deal.book.learn(position, solution->moves);
        if (goal == solver::Goal::Clear && !solution->outcome.cleared)
            deal.book.note_no_clearing_found(key, true);
        return true;
    };
    const bool settled = solve(solver::Goal::Score) && solve(solver::Goal::Clear);
    if (stop.stop_requested()) return true;
    deal.book.note_exactly_searched(key);
    on_news_();
    return settled;
}

void Coach::look_for_clearing(Deal& deal, const Position& position, const std::stop_token& stop) const {
    const Book::Key key = Book::key_of(position);
    const Knowledge known = deal.book.look_up(key);
    if (deal.fresh.style().refills || known.clearing || known.clearing_searched || stop.stop_requested())
        return;

    const solver::Options options{
        .goal = solver::Goal::Clear, .time = kClearingSearch, .bytes = kCoachBytes, .stop = stop};
    const solver::Solution solution =
        solver::solve(position, deal.fresh.rules(), deal.fresh.style(), options);
    if (solution.outcome.cleared) {
        deal.book.learn(position, solution.moves);
    } else if (!stop.stop_requested()) {
        deal.book.note_no_clearing_found(key, solution.proven);
    }
    on_news_();
}

void Coach::rest() {
    if (!deal_) return;
    deal_.reset();
    deal_worker_.replace({});
    move_worker_.replace({});
}

Knowledge Coach::knowledge() const {
    Knowledge known = deal_ ? deal_->book.look_up(keys_.back()) : Knowledge{};
    // A plan left by a search from an earlier position may not be the best from this one.
    if (!known.exactly_searched) known.best.reset();
    return known;
}

Clearable Coach::clearable() const {
    if (!deal_) return Clearable::Thinking;
    const Knowledge known = knowledge();
    if (known.clearing) return Clearable::Yes;
    // What could not be cleared before a move cannot be cleared after it.
    const auto is_lost = [&](Book::Key key) { return deal_->book.look_up(key).proven_unclearable; };
    if (std::ranges::any_of(keys_, is_lost)) return Clearable::No;
    return known.clearing_searched ? Clearable::NotKnown : Clearable::Thinking;
}

std::optional<std::size_t> Coach::last_clearable() const {
    if (!deal_ || knowledge().clearing || (clearable() == Clearable::Thinking && !over_)) return std::nullopt;
    for (std::size_t move = moves_.size(); move-- > 0;) {
        if (deal_->book.look_up(keys_[move]).clearing) return move;
    }
    return std::nullopt;
}

std::optional<Par> Coach::par() const {
    if (!deal_) return std::nullopt;
    const std::scoped_lock lock(deal_->mutex);
    return deal_->par;
}

void Coach::begin_review(const Game& game) {
    if (!deal_) return;
    const auto publish = [](Deal& deal, std::optional<Review> review, const std::stop_token& stop) {
        const std::scoped_lock lock(deal.mutex);
        if (!stop.stop_requested()) deal.review = std::move(review);
    };
    move_worker_.replace({});
    publish(*deal_, std::nullopt, {});
    move_worker_.replace([this, deal = deal_, game, publish](const std::stop_token& stop) {
        publish(*deal, review_game(game, deal->book, kReview, stop), stop);
        on_news_();
    });
}

std::optional<Review> Coach::review() const {
    if (!deal_) return std::nullopt;
    const std::scoped_lock lock(deal_->mutex);
    return deal_->review;
}

void Coach::wait_until_idle() {
    deal_worker_.wait_until_idle();
    move_worker_.wait_until_idle();
}

}  // namespace fruitdrop
