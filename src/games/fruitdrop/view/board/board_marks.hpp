// The outlines, badges and dimming that point things out on a board.
#pragma once

#include <optional>

#include "games/fruitdrop/explain/payoff.hpp"
#include "shell/art/assets.hpp"
#include "shell/art/tile_art.hpp"

namespace fruitdrop {

struct BoardMarks {
    /// The group that the player points at is outlined and lifted.
    Group group{};
    bool selected = false;
    std::optional<Cell> cursor{};
    /// The group that the coach would play is outlined and starred.
    Group advice{};
    /// The fruit that a sentence names stays lit, while all unmarked fruit is dimmed.
    Group lit{};
    /// A payoff shows a move and what comes of it, and dims the rest of the board.
    std::optional<Payoff> payoff{};
    /// A move that the review does not blame is outlined and ticked.
    Group played{};
    /// A move that cost points is ringed and crossed.
    Group blamed{};
    /// The fruit that a goal asks for carries a flag.
    Group flagged{};
    /// The crates and the ice that the outlined move would break, and the cell in which it would leave a pod.
    Group breaking{};
    std::optional<Cell> new_pod{};
};

/// Draws marks over a board that has been drawn with `art`.
struct Marker {
    ui::Painter& painter;
    const ui::Viewport& viewport;
    const Assets& assets;
    const TileArt& art;
    const GridLayout& layout;
    const FruitPosition& position;

    /// While the fruit moves, only the cursor is drawn.
    void draw(const BoardMarks& marks, bool is_settled) const;

    /// A bold edge is this many lines thick.
    static constexpr int kBoldEdge = 2;
    static constexpr double kDimness = 0.62;

    void draw_lifted(const Group& group, ui::Color edge, ui::Point lift = {}, int lines = 1) const;
    /// Outlines a group thinly, and leaves it half dimmed.
    void draw_faint(const Group& group) const;
    void dim_all_but(const Group& lit) const;
    void draw_breaking(const Group& cells) const;
    [[nodiscard]] int line() const;

private:
    void draw_forecast(const BoardMarks& marks) const;
    void draw_badges(const BoardMarks& marks) const;
};

}  // namespace fruitdrop
