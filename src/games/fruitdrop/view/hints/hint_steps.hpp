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
    /// The move is revealed only at the hint's second step.
    std::optional<Cell> move{};
};

class HintSteps {
public:
    /// Shows the hint's next step. The coach must have a hint ready for `game`.
    void advance(const Coach& coach, const FruitGame& game, std::span<const Goal> goals, KindNames names);
    /// Drops the hint, because the position has changed.
    void clear(const Change& change) {
        shown_.reset();
        if (!change.is_within_game()) has_told_of_loss_ = false;
    }

    [[nodiscard]] const std::optional<ShownHint>& shown() const { return shown_; }

private:
    std::optional<ShownHint> shown_;
    SentencePicker ideas_;
    SentencePicker reasons_;
    /// The player is told once that the goals can no longer all be met.
    bool has_told_of_loss_ = false;
};

/// Marks the group at `move` as advice, and lights the fruit that `reason` names.
BoardMarks marks_for(const Reason& reason, const FruitPosition& position, Cell move);

}  // namespace fruitdrop
