// Draws a board, and animates it from what each change reports.
#pragma once

#include <optional>

#include "base/translate.hpp"
#include "games/fruitdrop/explain/reason_words.hpp"
#include "games/fruitdrop/rules/fruit_game.hpp"
#include "games/fruitdrop/view/board/board_marks.hpp"
#include "games/fruitdrop/view/board/board_motion.hpp"
#include "games/fruitdrop/view/board/ghost_play.hpp"
#include "games/fruitdrop/view/board/hedgehogs.hpp"
#include "shell/art/effects.hpp"
#include "shell/art/tile_art.hpp"
#include "shell/screen/cue_now.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

inline KindNames kind_names_of(const Theme& theme) {
    return kind_names_in(theme.id);
}

/// Names a kind so that it can be told from the others without being seen.
inline std::string kind_in_words(Kind kind, const Theme& theme) {
    const KindNames names = kind_names_of(theme);
    return names == KindNames::Pieces ? tr("kind {}", kind) : kind_name(kind, names);
}

/// In a refill style, the grid has a lane for the next column on the side that it comes in from.
GridLayout fruit_grid(const BoardInPlay& game, ui::Rect area, const ui::Viewport& viewport);

/// A thing that a goal collects, with the place and the time at which it is ready to fly.
struct Departure {
    Thing thing;
    Sprite sprite;
    Spot place;
    ui::Time time{0};
};

class FruitBoard {
public:
    explicit FruitBoard(AppContext& context) : context_(context) {}

    /// Starts the motion and sound for a change that has already been made. `events` are those of the move
    /// that was made or taken back. Returns the things that are collected, which the caller must show.
    std::vector<Departure> show(Change::Type change, const MoveEvents& events, Size size,
                                const IsCollected& is_collected = collects_nothing);
    /// Notes the player's input, which ends a preview, and after which the hedgehogs blink for a while.
    void wake();
    /// Plays the moves to a payoff as a ghost, if there are a few and motion is not reduced.
    void preview(const BoardInPlay& game, const Payoff& payoff);
    [[nodiscard]] bool is_previewing() const { return ghost_ && context_.now < ghost_->end(); }
    /// Ends all motion at once.
    void settle();

    /// Draws the board. The marks appear only once the fruit has stopped moving.
    void draw(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& place,
              const BoardInPlay& game, const BoardMarks& marks = {});
    /// Draws what flies out of the board, and so belongs in front of whatever lies around it.
    void draw_effects(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout);

    /// When the move has been seen, with time to read its word and for any hedgehog to set off.
    [[nodiscard]] ui::Time seen_at() const { return std::max(motion_.end(), seen_at_); }
    [[nodiscard]] bool is_settled() const { return context_.now >= motion_.end(); }
    [[nodiscard]] ui::Time next_change() const;

private:
    std::vector<Departure> show_strike(const Struck& struck, const IsCollected& is_collected);
    void show_walkers(int width, const IsCollected& is_collected, std::vector<Departure>& departures);
    [[nodiscard]] bool may_blink() const;
    [[nodiscard]] ui::Time frets_until() const;
    [[nodiscard]] Face face_in(Cell cell) const;
    void draw_fruit(ui::Painter& painter, const GridLayout& layout, const FruitPosition& position) const;
    void draw_leavers(ui::Painter& painter, const GridLayout& layout, Size size) const;
    void draw_lane(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& layout,
                   const BoardInPlay& game) const;

    AppContext& context_;
    TileArt art_;
    BoardMotion motion_;
    std::optional<GhostPlay> ghost_;
    Effects effects_{context_.assets};
    Walkers walkers_;
    Blinks blinks_;
    /// The cells of the hedgehogs that were last drawn.
    Group hedgehogs_;
    ui::Time seen_at_{0};
};

/// Returns a still picture of the board, for a card or a page.
ui::Picture picture_of(AppContext& context, const BoardInPlay& game, const BoardMarks& marks = {});

}  // namespace fruitdrop
