// A hint in two steps: first the idea, and then the move with its reason.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "games/fruitdrop/view/board/fruit_board.hpp"
#include "games/fruitdrop/view/hints/coach_words.hpp"

namespace fruitdrop {

struct ShownHint {
    std::string sentence;
    BoardMarks marks;
    /// Set at the second step.
    std::optional<Cell> move{};
};

class HintSteps {
public:
    /// Takes the next step. The coach has a hint for `game`.
    void advance(const Coach& coach, const FruitGame& game, std::span<const Goal> goals, KindNames names);
    /// The position has changed.
    void clear(const Change& change) {
        shown_.reset();
        if (!change.is_within_game()) has_told_of_loss_ = false;
    }

    [[nodiscard]] const std::optional<ShownHint>& shown() const { return shown_; }

private:
    std::optional<ShownHint> shown_;
    Speaker ideas_;
    Speaker reasons_;
    /// The player is told once that the goals can no longer all be met.
    bool has_told_of_loss_ = false;
};

/// The group at `move` as advice, and the fruit that `reason` names.
BoardMarks marks_for(const Reason& reason, const Board& board, Cell move);

}  // namespace fruitdrop
