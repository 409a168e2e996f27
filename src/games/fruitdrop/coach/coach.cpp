#include "games/fruitdrop/coach/coach.hpp"

#include <algorithm>
#include <utility>

#include "games/fruitdrop/search/refill_advice.hpp"
#include "solver/solver.hpp"

namespace fruitdrop {
namespace {

using namespace std::chrono_literals;

/// Nodes and not a time, so that the same boards are searched to the end on any machine.
constexpr int kExactNodes = 200'000;
constexpr auto kFirstLook = 50ms;
constexpr auto kClearingSearch = 800ms;
constexpr auto kSecondLook = 1200ms;

constexpr int kMovesLookedBack = 3;

bool clearing_pays(const Rules& rules) {
    // Where each fruit pays the same, the best game is the one that leaves fewest.
    return rules.clear_bonus > 0 || rules.points(4) == 2 * rules.points(2);
}

}  // namespace

void Coach::follow(const Game& followed, const LevelInfo& level) {
    const auto& game = static_cast<const FruitGame&>(followed);
    const bool same_deal = !std::exchange(is_standing_by_, false) && is_on_deal(game, level);
    if (same_deal && std::ranges::equal(moves_, game.moves())) return;
    if (!same_deal) turn_to_deal(game, level);

    keys_.resize(static_cast<std::size_t>(std::ranges::mismatch(moves_, game.moves()).in1 - moves_.begin()) +
                 1);
    while (goal_states_.size() > keys_.size()) goal_states_.pop_back();
    scores_.resize(keys_.size());
    moves_.assign(game.moves().begin(), game.moves().end());
    while (keys_.size() <= moves_.size()) {
        scores_.push_back(outcome(game.position_after(keys_.size()), game.rules(), game.style()).score);
        if (!goal_states_.empty())
            goal_states_.emplace_back(goal_states_.back()).play(moves_[keys_.size() - 1]);
        keys_.push_back(AnalysisCache::key_of(game.position_after(keys_.size())));
    }

    over_ = game.is_over();
    if (game.style().refills && !over_) {
        return move_worker_.replace(
            [this, deal = deal_, game](const std::stop_token& stop) { think_of_refills(*deal, game, stop); });
    }
    if (!goal_states_.empty()) {
        return move_worker_.replace(
            [this, deal = deal_, game](const std::stop_token& stop) { think_of_goals(*deal, game, stop); });
    }
    if (over_) return move_worker_.replace({});
    move_worker_.replace([this, deal = deal_, position = game.position()](const std::stop_token& stop) {
        think(*deal, position, stop);
    });
}

void Coach::stand_by(const Game& followed) {
    const auto& game = static_cast<const FruitGame&>(followed);
    if (!std::exchange(is_standing_by_, true) || !is_on_deal(game, {})) turn_to_deal(game, {});
}

bool Coach::is_on_deal(const FruitGame& game, const LevelInfo& level) const {
    return deal_ && deal_->fresh.start() == game.start() && deal_->fresh.rules() == game.rules() &&
           deal_->fresh.style() == game.style() && std::ranges::equal(deal_->goals, level.goals);
}

void Coach::turn_to_deal(const FruitGame& game, const LevelInfo& level) {
    rest();
    deal_ = std::make_shared<Deal>(game, level.goals);
    moves_.clear();
    keys_ = {AnalysisCache::key_of(game.start())};
    scores_ = {game.start().points};
    if (game.style().refills) return;
    if (!level.goals.empty())
        deal_->advice.learn(goal_states_.emplace_back(deal_->fresh, deal_->goals), level.solution);

    par_search_.ask([deal = deal_](const std::stop_token& stop) {
        Par par = find_par(deal->fresh, stop).value_or(Par{});
        deal->cache.learn(deal->fresh.start(), par.moves);
        return par;
    });
}

void Coach::poll_results() {
    std::optional<Par> found = par_search_.take();
    if (!found) return;
    par_ = std::move(found);
    if (is_standing_by_ || aim() == CoachAim::Stars) return;
    // However quickly the player moves on, there is then somewhere to rewind to.
    opening_worker_.replace([this, deal = deal_](const std::stop_token& stop) {
        if (deal->goals.empty()) return look_for_clearing(*deal, deal->fresh.start(), stop);
        deal->advice.look_for_all(deal->fresh, deal->goals, stop);
        wake_();
    });
}

void Coach::think_of_goals(Deal& deal, FruitGame game, const std::stop_token& stop) const {
    const GoalState here(game, deal.goals);
    const auto knowledge_here = [&] { return deal.advice.look_up(GoalAdvice::key_of(here)); };
    if (knowledge_here().meets_all || here.goals_met() == std::ssize(deal.goals)) return;
    const bool is_exact = game.is_over() || look_exactly(deal, game.position(), stop);
    for (const auto which : {&Knowledge::best, &Knowledge::clearing})
        deal.advice.learn(here, deal.cache.best_line(game.position(), which));
    deal.advice.look_for_all(game, deal.goals, stop);
    wake_();
    deal.advice.look_for_most(game, deal.goals, stop);
    if (!is_exact && !knowledge_here().plan) look_for_score(deal, game.position(), kFirstLook, stop);
    wake_();

    // A quick player leaves positions unsearched, and one of them may be the place to rewind to.
    for (int back = 0; back < kMovesLookedBack && game.move_count() > 0 && !stop.stop_requested(); ++back) {
        if (deal.advice.look_up(GoalAdvice::key_of({game, deal.goals})).meets_all) break;
        game.seek(game.move_count() - 1);
        deal.advice.look_for_all(game, deal.goals, stop);
        wake_();
    }
}

void Coach::think_of_refills(Deal& deal, const FruitGame& game, const std::stop_token& stop) const {
    for (const auto time : {kFirstLook, kSecondLook}) {
        const Cell move = refill_advice(game, deal.goals, {.time = time, .bytes = kCoachBytes, .stop = stop});
        if (stop.stop_requested()) return;
        deal.cache.learn(game.position(), std::span(&move, 1));
        deal.cache.note_exactly_searched(AnalysisCache::key_of(game.position()));
        wake_();
    }
}

void Coach::think(Deal& deal, const Position& position, const std::stop_token& stop) const {
    if (!look_exactly(deal, position, stop)) {
        look_for_score(deal, position, kFirstLook, stop);
        if (clearing_pays(deal.fresh.rules())) look_for_clearing(deal, position, stop);
        look_for_score(deal, position, kSecondLook, stop);
    }
    if (stop.stop_requested()) return;
    deal.cache.note_score_searched(AnalysisCache::key_of(position));
    wake_();
}

void Coach::look_for_score(Deal& deal, const Position& position, std::chrono::milliseconds time,
                           const std::stop_token& stop) const {
    if (stop.stop_requested()) return;
    const solver::Options options{.time = time, .bytes = kCoachBytes, .stop = stop};
    const solver::Solution solution =
        solver::solve(position, deal.fresh.rules(), deal.fresh.style(), options);
    if (stop.stop_requested()) return;
    deal.cache.learn(position, solution.moves);
    wake_();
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
    if (known.clearing || known.clearing_searched || stop.stop_requested()) return;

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
    goal_states_.clear();
    deal_.reset();
    par_.reset();
    par_search_.forget();
    opening_worker_.replace({});
    move_worker_.replace({});
}

Knowledge Coach::knowledge() const {
    Knowledge known = deal_ ? deal_->cache.look_up(keys_.back()) : Knowledge{};
    // A plan left by a search from an earlier position may not be the best from this one.
    if (!known.exactly_searched) known.best.reset();
    return known;
}

CoachAim Coach::aim() const {
    if (!deal_ || deal_->fresh.style().refills) return CoachAim::Stars;
    if (!deal_->goals.empty()) return CoachAim::Goals;
    return clearing_pays(deal_->fresh.rules()) ? CoachAim::Clearing : CoachAim::Stars;
}

int Coach::stars_after(std::size_t moves) const {
    if (!par_) return 0;
    if (over_ && moves == moves_.size()) return stars_for(scores_.back(), par_->star_marks);
    const std::optional<Plan> plan = deal_->cache.look_up(keys_[moves]).best;
    return plan ? stars_for(scores_[moves] + plan->gain, par_->star_marks) : 0;
}

Outlook Coach::outlook_after(std::size_t moves) const {
    const auto judged = [](bool found, bool proven_lost, bool searched) {
        if (found) return Outlook::Yes;
        if (proven_lost) return Outlook::No;
        return searched ? Outlook::NotKnown : Outlook::Thinking;
    };
    if (goal_states_.empty()) {
        const Knowledge known = deal_->cache.look_up(keys_[moves]);
        return judged(known.clearing.has_value(), known.proven_unclearable, known.clearing_searched);
    }
    const GoalState& goal_state = goal_states_[moves];
    const GoalKnowledge known = deal_->advice.look_up(GoalAdvice::key_of(goal_state));
    const auto all = std::ssize(deal_->goals);
    return judged(known.meets_all || goal_state.goals_met() == all,
                  known.proven_lost || goal_state.most_goals() < all, known.searched);
}

Outlook Coach::outlook() const {
    if (!deal_) return Outlook::Thinking;
    const Outlook here = outlook_after(moves_.size());
    if (here == Outlook::Yes || here == Outlook::No) return here;
    // What could not be done before a move cannot be done after it.
    for (std::size_t move = moves_.size(); move-- > 0;) {
        const Outlook earlier = outlook_after(move);
        if (earlier == Outlook::No) return earlier;
        if (earlier == Outlook::Yes) break;
    }
    return here;
}

std::optional<std::size_t> Coach::rewind_point() const {
    if (aim() == CoachAim::Stars) {
        // A short search often misses a star that a longer one finds.
        if (!over_ && !knowledge().score_searched) return std::nullopt;
        for (std::size_t move = moves_.size(); move-- > 0;) {
            if (stars_after(move) > stars_in_reach()) return move;
        }
        return std::nullopt;
    }
    const Outlook now = outlook();
    if (!deal_ || now == Outlook::Yes || (now == Outlook::Thinking && !over_)) return std::nullopt;
    for (std::size_t move = moves_.size(); move-- > 0;) {
        if (outlook_after(move) == Outlook::Yes) return move;
    }
    return std::nullopt;
}

std::optional<Plan> Coach::hint() const {
    // The first hint waits for the line of par, so that following hints reaches it.
    const bool awaits_par = deal_ && moves_.empty() && !par_ && !deal_->fresh.style().refills;
    if (goal_states_.empty()) return awaits_par ? std::nullopt : knowledge().best;
    const GoalKnowledge known = deal_->advice.look_up(GoalAdvice::key_of(goal_states_.back()));
    if (!known.meets_all && !known.settled) return std::nullopt;
    return known.plan ? known.plan : knowledge().best;
}

std::optional<int> Coach::par() const {
    return par_ ? std::optional(par_->score) : std::nullopt;
}

std::optional<store::StarMarks> Coach::star_marks() const {
    return par_ ? std::optional(par_->star_marks) : std::nullopt;
}

void Coach::wait_until_idle() {
    par_search_.wait_until_idle();

    poll_results();
    opening_worker_.wait_until_idle();
    move_worker_.wait_until_idle();
}

}  // namespace fruitdrop
