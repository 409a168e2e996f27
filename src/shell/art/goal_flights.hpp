// Things that have left the board, on their way to the counters of the goals that they count toward.
#pragma once

#include <functional>
#include <vector>

#include "shell/art/particles.hpp"

namespace fruitdrop {

struct Flight {
    Sprite sprite;
    std::size_t goal = 0;
    /// The place is in cells.
    Spot from;
    ui::Time start{0};
    ui::Time landing{0};
    /// One flight may stand for several things of a very large group.
    int count = 1;
};

class GoalFlights {
public:
    using GoalCentre = std::function<ui::Point(std::size_t goal)>;

    explicit GoalFlights(const Assets& assets) : assets_(assets) {}

    /// A flight that takes no time, as with reduced motion, is left out.
    void add(Flight flight, ui::Time now);
    void clear();

    [[nodiscard]] int in_flight_to(std::size_t goal, ui::Time now) const;
    /// Returns a time long ago if nothing has landed lately.
    [[nodiscard]] ui::Time last_landing(std::size_t goal, ui::Time now) const;

    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
              const GoalCentre& centre_of, ui::Time now);
    [[nodiscard]] ui::Time next_change(ui::Time now) const;

private:
    void draw_landing(ui::Painter& painter, ui::Point centre, int side, double age);

    const Assets& assets_;
    std::vector<Flight> flights_;
    SpritePoser poser_;
};

}  // namespace fruitdrop
