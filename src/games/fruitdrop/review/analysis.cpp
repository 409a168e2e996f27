#include "games/fruitdrop/review/analysis.hpp"

#include <algorithm>
#include <utility>

#include "games/fruitdrop/search/goal_search.hpp"

namespace fruitdrop {

Analysis::Analysis(const FruitGame& game, std::span<const Goal> goals, const std::optional<Par>& par,
                   const Wake& wake, const std::vector<Cell>& solution)
    : game_(game),
      goals_(goals.begin(), goals.end()),
      shown_(game),
      review_search_(wake),
      branch_search_(wake) {
    seek(0);
    review_search_.ask([this, par, solution](const std::stop_token& stop) {
        if (!goals_.empty()) return review_goals(game_, goals_, {.stop = stop, .solution = solution});
        const Review first = first_look_at(game_, {.par = par, .stop = stop});
        review_search_.offer(first, stop);
        return review_game(game_, {.par = first.par, .stop = stop});
    });
}

bool Analysis::poll_results() {
    std::optional<Review> review = review_search_.take();
    std::optional<Evaluation> evaluation = branch_search_.take();
    const bool has_news = review || evaluation;
    if (review) newer_review_ = std::move(review);
    if (review_.positions.empty()) catch_up();
    if (evaluation) branch_.back() = std::move(evaluation);
    return has_news;
}

bool Analysis::catch_up() {
    if (!newer_review_) return false;
    if (review_.positions.empty()) first_plan_ = kind_kept_for(newer_review_->positions.front().largest);
    review_ = std::move(*newer_review_);
    newer_review_.reset();
    return true;
}

void Analysis::wait_until_idle() {
    review_search_.wait_until_idle();
    branch_search_.wait_until_idle();
}

const Evaluation* Analysis::evaluation() const {
    if (!branch_.empty()) return branch_.back() ? &*branch_.back() : nullptr;
    return review_.positions.empty() ? nullptr : &review_.positions.at(place());
}

void Analysis::seek(std::size_t moves) {
    branch_search_.forget();
    branch_.clear();
    // Playing a branch overwrote the game's later moves, so they are restored from the original.
    if (std::exchange(has_branched_, false)) shown_ = game_;
    shown_.seek(std::min(moves, game_.move_count()));
}

bool Analysis::step_back() {
    if (shown_.move_count() == 0) return false;
    branch_search_.forget();
    shown_.seek(shown_.move_count() - 1);
    if (!branch_.empty()) branch_.pop_back();
    if (evaluation() == nullptr && !branch_.empty()) evaluate_branch({});
    return true;
}

bool Analysis::step_on() {
    if (!branch_.empty()) return play_best();
    if (place() == game_.move_count()) return false;
    seek(place() + 1);
    return true;
}

bool Analysis::play_best() {
    const Evaluation* here = evaluation();
    return here != nullptr && !here->line.empty() && play(here->line.front());
}

bool Analysis::play(Cell cell) {
    const Group group = move_at(shown_.position(), cell);
    const Evaluation before = evaluation() != nullptr ? *evaluation() : Evaluation{};
    if (!shown_.play(cell)) return false;
    has_branched_ = true;
    branch_search_.forget();
    branch_.emplace_back();
    if (before.line.empty() || std::ranges::count(group, before.line.front()) == 0) {
        evaluate_branch(before.line);
        return true;
    }
    // The rest of the best line needs no search.
    Evaluation& rest = branch_.back().emplace(before);
    rest.line.erase(rest.line.begin());
    rest.largest = evaluate_line(game_.rule_set(), shown_.position(), rest.line).largest;
    return true;
}

void Analysis::evaluate_branch(const std::vector<Cell>& line_before) {
    constexpr std::int64_t kNodes = 1'500'000;
    branch_search_.ask([goals = goals_, at = shown_, line_before](const std::stop_token& stop) {
        if (!goals.empty()) return evaluate_goals({at, goals}, static_cast<int>(goals.size()), kNodes, stop);
        const FruitRules& rules = at.rule_set();
        Evaluation found = evaluate(rules, at.position(), kNodes, stop);
        if (!found.is_exact && !line_before.empty())
            found.improve(evaluate_by_adapting(rules, at.position_after(at.move_count() - 1), line_before,
                                               at.moves().back(), kNodes / 2, stop));
        return found;
    });
}

}  // namespace fruitdrop
