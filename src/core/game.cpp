#include "core/game.hpp"

#include <algorithm>
#include <utility>

namespace fruitdrop {

Game::Game(const Rules& rules, const Style& style, Position start)
    : rules_(rules), style_(style), positions_{std::move(start)} {}

Game::Game(const DealOptions& options) : Game(options.rules, options.style, deal(options)) {}

Outcome Game::outcome() const {
    return fruitdrop::outcome(position(), rules_, style_);
}

std::optional<MoveReport> Game::play(Cell cell) {
    Position next = position();
    auto report = apply(next, rules_, style_, cell);
    if (!report) return std::nullopt;
    while (moves_.size() > cursor_) {
        moves_.pop_back();
        positions_.pop_back();
    }
    moves_.push_back(cell);
    positions_.push_back(std::move(next));
    ++cursor_;
    return report;
}

std::optional<MoveReport> Game::undo() {
    if (cursor_ == 0) return std::nullopt;
    return report_of(--cursor_);
}

std::optional<MoveReport> Game::redo() {
    if (cursor_ == moves_.size()) return std::nullopt;
    return report_of(cursor_++);
}

void Game::seek(std::size_t move_count) {
    cursor_ = std::min(move_count, moves_.size());
}

std::optional<DealOptions> Game::origin() const {
    if (start().board.counts()[kEmpty] > 0) return std::nullopt;
    for (const Method method : all_methods()) {
        const DealOptions options{rules_, style_, board().size(), kinds(), method, start().supply.seed};
        if (can_deal(options) && deal(options) == start()) return options;
    }
    return std::nullopt;
}

int Game::largest_group() const {
    std::size_t largest = 0;
    for (std::size_t move = 0; move < cursor_; ++move) {
        largest = std::max(largest, find_group(positions_[move].board, moves_[move]).size());
    }
    return static_cast<int>(largest);
}

std::optional<MoveReport> Game::report_of(std::size_t move) const {
    Position before = positions_[move];
    return apply(before, rules_, style_, moves_[move]);
}

}  // namespace fruitdrop
