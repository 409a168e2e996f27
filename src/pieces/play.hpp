// A move on a board that may have pieces. On a plain board, each of these calls leaves the work to the core.
#pragma once

#include <optional>

#include "pieces/move_events.hpp"

namespace fruitdrop {

/// Returns the cells that choosing `cell` plays: its group with `cell` first, or a pod alone. It is empty if
/// `cell` is no move.
Group move_at(const FruitPosition& position, Cell cell);

bool has_move(const FruitPosition& position);

/// Works out what choosing `cell` would strike, and changes nothing.
std::optional<Struck> strike_at(const FruitPosition& position, const Rules& rules, Cell cell);

/// Plays the move at `cell` and lets the board settle, or changes nothing if there is none. What happens is
/// written to `events`, unless that is null.
std::optional<Removal> play(FruitPosition& position, const Rules& rules, const Style& style, Cell cell,
                            MoveEvents* events = nullptr);

Outcome outcome(const FruitPosition& position, const Rules& rules, const Style& style);

}  // namespace fruitdrop
