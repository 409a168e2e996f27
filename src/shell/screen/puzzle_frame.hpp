// The play screen of the other puzzles, apart from the board and the type of the game.
#pragma once

#include "shell/art/effects.hpp"
#include "shell/art/panel.hpp"
#include "shell/screen/game_entry.hpp"

namespace fruitdrop::app {

/// How the present attempt stands.
struct Progress {
    const Origin& origin;
    const store::Circumstances& how;
    Standing standing;
    /// The moves, seconds or points so far.
    int figure;
    std::optional<int> best;
    std::optional<int> best_of_others;
    bool has_moves;
    bool can_undo;
    bool can_redo;
};

class PuzzleFrame : public GameScene {
public:
    void arrange(const ui::Screen& screen) final;
    void draw(ui::Painter& painter, const ui::Screen& screen) final;
    [[nodiscard]] ui::Time next_change() const final;

    [[nodiscard]] std::string name() const final { return entry_.name; }
    [[nodiscard]] std::string window_title() const final { return "Fruit Drop — " + tr(entry_.title); }

protected:
    /// `details_units` is the height of the puzzle's own card in the usual window.
    PuzzleFrame(Shell& shell, const PuzzleEntry& entry, int details_units);

    // PuzzleScene gives these.
    [[nodiscard]] virtual Progress progress() const = 0;
    virtual void restart() = 0;
    virtual void deal_another() = 0;
    virtual void show_choices() = 0;

    // Each puzzle gives these.
    /// Before each event and frame.
    virtual void update() {}
    /// The part of `area` that the board takes.
    [[nodiscard]] virtual ui::Rect well_in(ui::Rect area, const ui::Screen& screen) const = 0;
    /// After the layout is known. May add controls of its own to the form.
    virtual void arrange_board(const ui::Screen& screen) = 0;
    virtual void draw_board(ui::Painter& painter, const ui::Screen& screen) = 0;
    virtual void draw_details(ui::Painter& painter, const ui::Screen& screen) = 0;
    /// The two buttons at the top of the panel.
    virtual std::array<ui::Button, 2> tools() = 0;
    /// Adds the bar and the bottom line.
    virtual void fill_in(ScoreCard& card, const ui::Palette& palette) const = 0;
    /// A few sentences that take the score card's place.
    [[nodiscard]] virtual std::string notice() const { return ""; }
    /// Adds any stars and the first line.
    virtual void sum_up(Verdict& /*verdict*/, SummaryLine& /*line*/) const {}
    /// Whether the board moves with no end in sight.
    [[nodiscard]] virtual bool is_live() const { return false; }
    /// The grid that effects are placed on.
    [[nodiscard]] virtual GridLayout stage(const ui::Screen& screen) const;

    // In pairs, during play and after it.
    virtual std::vector<ui::Button> buttons();
    virtual std::vector<ui::Button> end_buttons();
    [[nodiscard]] virtual std::string subtitle() const;

    [[nodiscard]] bool is_over() const final;
    /// The sounds, messages and confetti that every puzzle has.
    void announce(ChangeType change);

    /// Asks for frames until an animation of the usual `length` has ended, and returns its real length.
    ui::Time animate(ui::Time length);
    /// Glides `tween` to `target`, and asks for the frames.
    void glide(ui::Tween& tween, double target, ui::Time length);
    /// A burst of juice from `cells` of the stage.
    void pop(const Group& cells, Kind kind, int points = 0);

    [[nodiscard]] const PuzzleEntry& entry() const { return entry_; }
    [[nodiscard]] std::string preference(const std::string& key) const {
        return entry_.preference(shell_, key);
    }
    /// Hints need the coach.
    [[nodiscard]] ui::Button hint_button(std::function<void()> press) const;
    [[nodiscard]] ui::Button restart_button();
    [[nodiscard]] ui::Button new_game_button();
    [[nodiscard]] ui::Button choose_button();
    [[nodiscard]] ui::Button menu_button() const;
    [[nodiscard]] ui::Button help_button() const;
    [[nodiscard]] ui::Button fruit_drop_button() const;
    [[nodiscard]] std::array<ui::Button, 2> history_buttons();

    static constexpr Size kStage{16, 16};

private:
    void draw_panel(ui::Painter& painter, const ui::Screen& screen);
    void draw_effects(ui::Painter& painter, const ui::Screen& screen);

    const PuzzleEntry& entry_;
    int details_units_;
    bool was_over_ = false;
    ui::Time moving_until_{0};
    Effects effects_;
    TileArt effect_art_;
};

/// Three for a count at or under `best`, two at or under `good`, else one.
int stars_for_count(int count, int best, int good);

}  // namespace fruitdrop::app
