// The positions of one game, the moves between them, and a cursor for undo and redo. It knows no rules.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace fruitdrop {

template <typename AnyPosition, typename AnyMove>
class History {
public:
    using Move = AnyMove;

    explicit History(AnyPosition start) { positions_.push_back(std::move(start)); }

    [[nodiscard]] const AnyPosition& start() const { return positions_.front(); }
    [[nodiscard]] const AnyPosition& position() const { return positions_[cursor_]; }
    [[nodiscard]] const AnyPosition& position_after(std::size_t move_count) const {
        return positions_.at(move_count);
    }

    /// The moves that stand, and those that redo would make, both in playing order.
    [[nodiscard]] std::span<const Move> moves() const { return std::span(moves_).first(cursor_); }
    [[nodiscard]] std::span<const Move> undone_moves() const { return std::span(moves_).subspan(cursor_); }

    /// Undoes or redoes until `move_count` moves stand, or as many as there are.
    void seek(std::size_t move_count) { cursor_ = std::min(move_count, moves_.size()); }

    bool operator==(const History&) const = default;

protected:
    /// Drops the undone moves.
    void record(Move move, AnyPosition next) {
        while (moves_.size() > cursor_) {
            moves_.pop_back();
            positions_.pop_back();
        }
        moves_.push_back(std::move(move));
        positions_.push_back(std::move(next));
        ++cursor_;
    }

private:
    std::vector<AnyPosition> positions_;
    std::vector<Move> moves_;
    std::size_t cursor_ = 0;
};

}  // namespace fruitdrop
