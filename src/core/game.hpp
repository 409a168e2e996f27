// One game's history: its positions, the moves between them, and a cursor for undo and redo.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "fruitdrop/core/deal.hpp"
#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

class Game {
public:
    Game(const Rules& rules, const Style& style, Position start);
    explicit Game(const DealOptions& options);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Style& style() const { return style_; }
    [[nodiscard]] const Position& start() const { return positions_.front(); }
    [[nodiscard]] const Position& position() const { return positions_[cursor_]; }
    [[nodiscard]] const Position& position_after(std::size_t move_count) const {
        return positions_.at(move_count);
    }
    [[nodiscard]] const Board& board() const { return position().board; }
    [[nodiscard]] int kinds() const { return start().supply.kinds; }
    [[nodiscard]] Outcome outcome() const;

    /// The moves that stand, and those that redo would make, both in playing order.
    [[nodiscard]] std::span<const Cell> moves() const { return std::span(moves_).first(cursor_); }
    [[nodiscard]] std::span<const Cell> undone_moves() const { return std::span(moves_).subspan(cursor_); }

    /// Drops the undone moves, unless the move is refused.
    std::optional<MoveReport> play(Cell cell);
    /// Reports the move that it takes back.
    std::optional<MoveReport> undo();
    std::optional<MoveReport> redo();
    /// Undoes or redoes until `move_count` moves stand, or as many as there are.
    void seek(std::size_t move_count);

    /// The same start with no moves.
    [[nodiscard]] Game restarted() const { return {rules_, style_, start()}; }

    /// The options that deal this game's start, if its seed does deal it.
    [[nodiscard]] std::optional<DealOptions> origin() const;

    /// The most fruit that one standing move removed.
    [[nodiscard]] int largest_group() const;

    bool operator==(const Game&) const = default;

private:
    [[nodiscard]] std::optional<MoveReport> report_of(std::size_t move) const;

    Rules rules_;
    Style style_;
    std::vector<Position> positions_;
    std::vector<Cell> moves_;
    std::size_t cursor_ = 0;
};

}  // namespace fruitdrop
