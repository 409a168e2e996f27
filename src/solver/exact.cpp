#include "solver/exact.hpp"

#include <algorithm>

namespace fruitdrop::solver {

ExactSearch::ExactSearch(const Board& board, const Rules& rules, bool packs_rows, Path path,
                         std::size_t bytes)
    : problem_(board, rules, packs_rows, kEmpty, path),
      bytes_(bytes),
      node_words_(problem_.root().size()),
      table_(256),
      children_(node_words_ * static_cast<std::size_t>(problem_.fruit_count() / 2)) {}

BeamResult ExactSearch::run(const BeamOptions& options, std::span<const Cell> game) {
    options_ = options;
    result_ = {};
    next_check_ = 0;
    gave_up_ = false;
    stack_.assign(problem_.root().begin(), problem_.root().end());
    moves_.clear();
    for (const Cell move : game) {
        if (expand(moves_.size() * node_words_, problem_.kernel_cell_of(move)).children == 0) break;
        moves_.push_back(move);
    }
    for (unfinished_ = moves_.size() + 1; unfinished_ > 0; --unfinished_) {
        moves_.resize(unfinished_ - 1);
        stack_.resize(unfinished_ * node_words_);
        visit(moves_.size() * node_words_);
        if (gave_up_) break;
    }
    result_.proven = !gave_up_;
    return result_;
}

/// Returns a score that no game through the node at `place` on the stack can pass.
int ExactSearch::visit(std::size_t place) {
    const Node node = node_at(&stack_[place]);
    if (const Bound known = slot(node.hash);
        known.hash == node.hash && node.points + known.most_to_gain <= options_.floor)
        return node.points + known.most_to_gain;
    if (must_give_up()) return kNoScore;

    const std::size_t first = stack_.size();
    const int ending = expand(place, kEveryCell).ending_score;
    const int most = std::max(ending, visit_children(first));
    stack_.resize(first);
    if (!gave_up_) remember({node.hash, most - node.points});
    return most;
}

/// The most promising children go first, since a good game lets the others be pruned.
int ExactSearch::visit_children(std::size_t first) {
    int most = kNoScore;
    while (stack_.size() > first && !gave_up_) {
        const std::size_t last = stack_.size() - node_words_;
        std::size_t next = last;
        for (std::size_t place = first; place < last; place += node_words_) {
            if (node_at(&stack_[place]).rating > node_at(&stack_[next]).rating) next = place;
        }
        const Node child = node_at(&stack_[next]);
        if (child.rating <= options_.floor) return std::max(most, static_cast<int>(child.rating));

        moves_.push_back(problem_.cell_of(child.cell));
        most = std::max(most, visit(next));
        moves_.pop_back();
        if (next != last) std::copy_n(&stack_[last], node_words_, &stack_[next]);
        stack_.resize(last);
    }
    return most;
}

/// Puts the children on the stack, and notes a move that ends the game better than any so far.
Expansion ExactSearch::expand(std::size_t place, int only_cell) {
    Setup setup = problem_.setup();
    setup.only_cell = only_cell;
    const Expansion expansion = problem_.kernel().expand(setup, &stack_[place], children_.data());
    const auto children =
        std::span(children_).first(static_cast<std::size_t>(expansion.children) * node_words_);
    stack_.insert(stack_.end(), children.begin(), children.end());
    result_.nodes += expansion.examined;
    if (expansion.ending_score > result_.score) {
        result_.score = expansion.ending_score;
        result_.moves = moves_;
        result_.moves.push_back(problem_.cell_of(expansion.ending_cell));
        options_.floor = std::max(options_.floor, result_.score);
    }
    return expansion;
}

bool ExactSearch::must_give_up() {
    const auto& deadline = options_.allowance.deadline;
    gave_up_ |= (stack_.size() - unfinished_ * node_words_) * sizeof(Word) > bytes_ / 8 ||
                (!deadline && result_.nodes >= options_.allowance.nodes);
    if (result_.nodes >= next_check_) {
        next_check_ = result_.nodes + kNodesBetweenChecks;
        gave_up_ |= options_.stop.stop_requested() || (deadline && Clock::now() >= *deadline);
    }
    return gave_up_;
}

void ExactSearch::remember(const Bound& bound) {
    // The table starts small, as most trees are. Copying it when it doubles keeps every entry findable.
    if (const std::size_t size = table_.size();
        ++remembered_ > size / 2 && 4 * size * sizeof(Bound) <= bytes_) {
        table_.resize(2 * size);
        std::copy_n(table_.data(), size, &table_[size]);
    }
    slot(bound.hash) = bound;
}

}  // namespace fruitdrop::solver
