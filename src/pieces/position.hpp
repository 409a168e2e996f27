// A position of the classic game, with a layer of pieces over its board.
#pragma once

#include <vector>

#include "fruitdrop/core/rules.hpp"
#include "pieces/piece.hpp"

namespace fruitdrop {

/// What one cell holds. Iced fruit has both a kind and a piece.
struct Thing {
    Cell cell;
    Kind kind = kEmpty;
    Piece piece = Piece::None;

    [[nodiscard]] bool is_empty() const { return kind == kEmpty && piece == Piece::None; }
    /// Whether a pop or a burst can remove the thing as a fruit.
    [[nodiscard]] bool is_loose_fruit() const {
        return piece == Piece::None ? kind != kEmpty : rule_of(piece).is_wild;
    }
};

/// The `board` holds the ordinary fruit, iced or not, and is empty wherever another piece stands.
class FruitPosition : public Position {
public:
    FruitPosition(Position plain) : Position(std::move(plain)) {}

    /// Whether the classic rules are all that apply from here on, so that the core and its solver can take
    /// over.
    [[nodiscard]] bool is_plain() const { return pieces_.empty() && group_for_pod == 0; }

    /// A cell that is off the board holds nothing.
    [[nodiscard]] Thing at(Cell cell) const {
        return {cell, board.at(cell),
                pieces_.empty() || !board.contains(cell) ? Piece::None : pieces_[index(cell)]};
    }
    void put(const Thing& thing);

    /// Lists the cells that hold `piece`, column by column from the bottom left.
    [[nodiscard]] Group cells_with(Piece piece) const;
    [[nodiscard]] int count(Piece piece) const;
    /// Counts the ordinary, the iced and the wild fruit.
    [[nodiscard]] int fruit_left() const;
    /// Whether some later move may take fruit that is not all of one kind.
    [[nodiscard]] bool can_mix_kinds() const;

    bool operator==(const FruitPosition&) const = default;

    /// A popped group of at least this many leaves a pod behind. With 0, no group does.
    int group_for_pod = 0;

private:
    [[nodiscard]] std::size_t index(Cell cell) const {
        const int offset = cell.x * board.height() + cell.y;
        return static_cast<std::size_t>(offset);
    }

    /// The layer is empty while the board has no piece, so that a plain position costs no more than the
    /// core's.
    std::vector<Piece> pieces_;
    int piece_count_ = 0;
};

/// The core knows nothing of pieces, so a position that may have them is played with play() instead.
void apply(FruitPosition& position, const Rules& rules, const Style& style, Cell cell) = delete;

}  // namespace fruitdrop
