// The points that rise from a pop, and the word that greets a large one.
#pragma once

#include "shell/art/particles.hpp"

namespace fruitdrop {

class Callouts {
public:
    /// Calls out the word for a pop of this grade, if it has one, and under it the points, if there are any.
    void add(Cell at, int grade, int points, const Cue& cue);
    void clear() { callouts_.clear(); }
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout, ui::Time now);
    [[nodiscard]] ui::Time end() const;

private:
    struct Callout {
        Spot at;
        int grade = 0;
        int points = 0;
        ui::Time start{0};
        ui::Time life{0};
    };

    static void draw_one(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                         const Callout& callout, double age);

    std::vector<Callout> callouts_;
};

}  // namespace fruitdrop
