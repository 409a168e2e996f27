// One game of Fruit Drop: its rules and its history.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/history.hpp"
#include "fruitdrop/core/deal.hpp"
#include "fruitdrop/core/rules.hpp"

namespace fruitdrop {

class Game : public History<Position, Cell> {
public:
    using Report = MoveReport;

    Game(const Rules& rules, const Style& style, Position start);
    explicit Game(const DealOptions& options);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Style& style() const { return style_; }
    [[nodiscard]] const Board& board() const { return position().board; }
    [[nodiscard]] int kinds() const { return start().supply.kinds; }
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool is_over() const { return !has_move(board()); }

    /// Drops the undone moves, unless the move is refused.
    std::optional<MoveReport> play(Cell cell);
    /// Reports the move that it takes back.
    std::optional<MoveReport> undo();
    std::optional<MoveReport> redo();
    /// The same start with no moves.
    [[nodiscard]] Game restarted() const { return {rules_, style_, start()}; }

    /// The options that deal this game's start, if its seed does deal it.
    [[nodiscard]] std::optional<DealOptions> origin() const;

    /// The most fruit that one standing move removed.
    [[nodiscard]] int largest_group() const;

    bool operator==(const Game&) const = default;

private:
    [[nodiscard]] std::optional<MoveReport> report_of(std::size_t moves_before, Cell move) const;

    Rules rules_;
    Style style_;
};

}  // namespace fruitdrop
