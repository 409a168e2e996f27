// Animates a move by saying how far each fruit still is from its final cell. A motion holds no game state, so
// it can be dropped or replaced at any moment.
#pragma once

#include <functional>
#include <vector>

#include "pieces/move_events.hpp"
#include "shell/art/grid_layout.hpp"
#include "shell/art/pop_size.hpp"
#include "ui/tween.hpp"

namespace fruitdrop {

class BoardMotion {
public:
    /// A distance in cells, with y pointing up.
    struct Offset {
        double x = 0;
        double y = 0;
    };

    /// A piece that leaves during the move, and so is not on the settled board.
    struct Leaver {
        /// The piece, in the cell from which it leaves.
        Thing thing;
        Offset offset;
        ui::Time leaves_at{0};
    };

    BoardMotion() = default;

    /// Animates a move. `length` is the time for a move in which fruit both falls and slides.
    static BoardMotion of_move(const MoveEvents& events, Size size, ui::Time start, ui::Time length);
    static BoardMotion of_undo(const MoveEvents& events, Size size, ui::Time start, ui::Time length);
    static BoardMotion of_deal(Size size, ui::Time start, ui::Time length);

    [[nodiscard]] Offset offset(Cell cell, ui::Time now) const;
    /// Whether the fruit at `cell` is hidden. Fruit that an undo brings back waits for its place to clear.
    [[nodiscard]] bool hides(Cell cell, ui::Time now) const;

    /// Lists the pieces that have yet to leave, each as far from its last cell as it now is.
    [[nodiscard]] std::vector<Leaver> leavers(ui::Time now) const;

    /// Returns when the move's ripple reaches a cell.
    [[nodiscard]] ui::Time struck_at(Cell cell) const { return moment(ripple_.arrival_at(cell)); }
    /// Lists the things that the move has struck, but that its ripple has yet to reach.
    [[nodiscard]] std::vector<Thing> standing(ui::Time now) const;
    /// Whether the thing that comes to rest in `cell` falls, or lies beside something that falls or is
    /// struck.
    [[nodiscard]] bool disturbs(Cell cell) const;

    [[nodiscard]] ui::Time start() const { return start_; }
    [[nodiscard]] ui::Time end() const { return end_; }
    /// Returns when the longest fall ends, or kNever if nothing falls.
    [[nodiscard]] ui::Time landing() const;

private:
    /// One straight part of a fruit's way, which starts `dx` and `dy` cells from where it ends. Its times are
    /// shares of the motion's length.
    struct Leg {
        int dx = 0;
        int dy = 0;
        double start = 0;
        double length = 0;
    };
    struct Path {
        std::vector<Leg> legs;
        double shown_from = 0;
    };

    /// Adds a leg, which lasts `length_of(rows fallen)`, to the path of each fruit that shifts.
    void add_legs(std::span<const Shift> shifts, double start, const std::function<double(int)>& length_of);
    /// Returns how long the strike takes.
    double add_strike(const Struck& struck);
    BoardMotion(Size size, ui::Time start, ui::Time length);
    [[nodiscard]] Offset offset_along(const Path& path, ui::Time now) const;
    [[nodiscard]] std::size_t index(Cell cell) const;
    [[nodiscard]] ui::Time moment(double share) const;
    [[nodiscard]] double share_at(ui::Time now) const;

    Size size_;
    std::vector<Path> paths_;
    std::vector<std::pair<Leaver, Path>> leavers_;
    std::vector<Thing> struck_;
    Ripple ripple_;
    ui::Time start_{0};
    ui::Time length_{0};
    ui::Time end_{0};
    double landing_ = 0;
};

inline ui::Point in_pixels(const GridLayout& layout, BoardMotion::Offset offset) {
    return layout.point_at(offset.x, offset.y) - layout.point_at(0, 0);
}

}  // namespace fruitdrop
