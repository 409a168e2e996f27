// Plays the few moves that lead to a payoff, in place of the real board, which it leaves as it is.
#pragma once

#include "games/fruitdrop/view/board/board_marks.hpp"
#include "games/fruitdrop/view/board/board_motion.hpp"

namespace fruitdrop {

class GhostPlay {
public:
    GhostPlay(const BoardInPlay& game, const Payoff& payoff, ui::Time start);

    [[nodiscard]] ui::Time end() const;
    /// The ghost holds still between its moves, and needs no frames then.
    [[nodiscard]] ui::Time next_change(ui::Time now) const;
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets, const TileArt& art,
              const GridLayout& layout, ui::Time now) const;

private:
    /// The things fall into a scene's position, and then its move is marked. The last scene has no move.
    struct Scene {
        FruitPosition position;
        BoardMotion arrival;
        /// The cells of what the payoff is about.
        Group lit;
        Group move{};
    };

    [[nodiscard]] ui::Time start_of(std::size_t scene) const;
    [[nodiscard]] std::size_t scene_at(ui::Time now) const;

    ui::Time start_;
    bool ends_in_group_;
    std::vector<Scene> scenes_;
};

}  // namespace fruitdrop
