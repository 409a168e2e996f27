// Draws a board, and animates it from what each change reports.
#pragma once

#include <optional>

#include "base/translate.hpp"
#include "games/fruitdrop/explain/reason_words.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "games/fruitdrop/view/board/board_motion.hpp"
#include "shell/art/effects.hpp"
#include "shell/screen/app_context.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

inline KindNames kind_names_of(const Theme& theme) {
    return theme.id == "fruit" ? KindNames::Fruit : KindNames::Pieces;
}

/// Names a kind so that it can be told from the others without being seen.
inline std::string kind_in_words(Kind kind, const Theme& theme) {
    return kind_names_of(theme) == KindNames::Fruit ? kind_name(kind, KindNames::Fruit) : tr("kind {}", kind);
}

/// In a refill style, the grid has a lane for the next column on the side that it comes in from.
GridLayout fruit_grid(const BoardInPlay& game, ui::Rect area, const ui::Viewport& viewport);

struct BoardMarks {
    /// The group that the player points at is outlined and lifted.
    Group group{};
    bool selected = false;
    std::optional<Cell> cursor{};
    /// The group that the coach would play is outlined and starred.
    Group advice{};
    /// The fruit that a sentence names stays lit, while all unmarked fruit is dimmed.
    Group lit{};
    /// The fruit that stands in the way of a hint's idea is ringed.
    Group ringed{};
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

class FruitBoard {
public:
    explicit FruitBoard(AppContext& context) : context_(context) {}

    /// Starts the motion and sound for a change that has already been made. `events` are those of the move
    /// that was made or taken back.
    void show(Change::Type change, const MoveEvents& events, Size size);
    /// Ends all motion at once.
    void settle();

    /// Draws the board. The marks appear only once the fruit has stopped moving.
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
              const BoardInPlay& game, const BoardMarks& marks = {});

    /// When the move has been seen, with time for any hedgehog to set off.
    [[nodiscard]] ui::Time seen_at() const { return std::max(motion_.end(), walkers_seen_at_); }
    [[nodiscard]] bool is_settled() const { return context_.now >= motion_.end(); }
    [[nodiscard]] ui::Time next_change() const;

private:
    void show_strike(const Struck& struck, ui::Time beat);
    void draw_fruit(ui::Painter& painter, const GridLayout& layout, const FruitPosition& position) const;
    void draw_forecast(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                       const FruitPosition& position, const BoardMarks& marks) const;
    void draw_lane(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                   const BoardInPlay& game) const;
    void draw_lifted(ui::Painter& painter, const GridLayout& layout, const FruitPosition& position,
                     const Group& group, int line, ui::Point lift, ui::Color edge, ui::Color shadow) const;
    void dim_unmarked(ui::Painter& painter, const ui::Palette& palette, const GridLayout& layout,
                      const FruitPosition& position, const BoardMarks& marks) const;
    void draw_badges(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                     const BoardMarks& marks) const;
    void draw_marks(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                    const FruitPosition& position, const BoardMarks& marks) const;

    AppContext& context_;
    TileArt art_;
    BoardMotion motion_;
    Effects effects_;
    ui::Time walkers_seen_at_{0};
};

/// Returns a still picture of the board, for a card or a page.
ui::Picture picture_of(AppContext& context, const BoardInPlay& game, const BoardMarks& marks = {});

}  // namespace fruitdrop
