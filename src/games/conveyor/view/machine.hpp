// Draws Conveyor's belt, paddle and bin.
#pragma once

#include "games/conveyor/conveyor.hpp"
#include "shell/art/grid_layout.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/app_context.hpp"

namespace fruitdrop::conveyor {

/// The machine stands on a grid, with the bin in the middle of its bottom rows.
inline constexpr Size kMachineSize{9, 12};
inline constexpr int kFirstLane = 2;
/// The paddle's top, one fruit in its stack and the belt's near end have these heights, in cells.
inline constexpr double kPaddleTop = 5.45;
inline constexpr double kSlabHeight = 0.44;
inline constexpr double kBeltEnd = 7.75;

/// How far things are from where the position has them, in cells.
struct MachineMotion {
    double paddle = 0;
    /// The two functions give how far a fruit is above its place. The stack is counted from the bottom.
    std::function<double(std::size_t)> in_stack{};
    std::function<double(Cell)> in_bin{};
    /// The fruit that was thrown last, and how much of its flight is still to come.
    const Rider* thrown = nullptr;
    double flight = 0;
    /// The alarm jumps to 1 at a miss that counts, and then fades.
    double alarm = 0;
};

class Machine {
public:
    explicit Machine(const AppContext& context) : context_(context) {}

    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& grid,
              const Position& position, const MachineMotion& motion = {});

private:
    void draw_fruit(ui::Painter& painter, const GridLayout& grid, Kind kind, ui::Point centre, double share,
                    double opacity = 1) const;
    void draw_misses(ui::Painter& painter, const GridLayout& grid, const Position& position) const;
    void draw_riders(ui::Painter& painter, const GridLayout& grid, const Position& position,
                     const MachineMotion& motion) const;
    void draw_bin(ui::Painter& painter, const ui::Palette& palette, const GridLayout& grid,
                  const Position& position, const MachineMotion& motion) const;
    void draw_paddle(ui::Painter& painter, const ui::Palette& palette, const GridLayout& grid,
                     const Position& position, const MachineMotion& motion) const;

    const AppContext& context_;
    TileArt art_;
    /// This SVG is made when the light board first needs it.
    std::string yard_by_day_;
};

}  // namespace fruitdrop::conveyor
