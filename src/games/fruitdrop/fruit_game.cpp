#include "games/fruitdrop/fruit_game.hpp"

#include <algorithm>
#include <utility>

namespace fruitdrop {

Game::Game(const Rules& rules, const Style& style, Position start)
    : History(std::move(start)), rules_(rules), style_(style) {}

Game::Game(const DealOptions& options) : Game(options.rules, options.style, deal(options)) {}

Outcome Game::outcome() const {
    return fruitdrop::outcome(position(), rules_, style_);
}

std::optional<MoveReport> Game::play(Cell cell) {
    Position next = position();
    auto report = apply(next, rules_, style_, cell);
    if (report) record(cell, std::move(next));
    return report;
}

std::optional<MoveReport> Game::undo() {
    if (moves().empty()) return std::nullopt;
    seek(moves().size() - 1);
    return report_of(moves().size(), undone_moves().front());
}

std::optional<MoveReport> Game::redo() {
    if (undone_moves().empty()) return std::nullopt;
    seek(moves().size() + 1);
    return report_of(moves().size() - 1, moves().back());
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
    for (std::size_t move = 0; move < moves().size(); ++move) {
        largest = std::max(largest, find_group(position_after(move).board, moves()[move]).size());
    }
    return static_cast<int>(largest);
}

std::optional<MoveReport> Game::report_of(std::size_t moves_before, Cell move) const {
    Position before = position_after(moves_before);
    return apply(before, rules_, style_, move);
}

}  // namespace fruitdrop
