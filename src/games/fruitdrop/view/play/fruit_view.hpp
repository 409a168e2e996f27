// Fruit Drop on the game screen.
#pragma once

#include <optional>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/view/hints/hint.hpp"
#include "games/fruitdrop/view/popping/popping_view.hpp"

namespace fruitdrop {

class FruitView final : public PoppingView {
public:
    explicit FruitView(GameScreen& screen) : PoppingView(screen) {
        read_goals();
        read_challenge();
        check_level();
    }

private:
    void show(const Change& change) override;
    void update() override;
    void check_level();
    void show_hint() override;
    void show_ending(const Change& change) override;
    void read_goals();
    /// Reads the rival's game from the challenge being answered. Returns whether the rival is new.
    bool read_challenge();
    /// Returns the player's best finished try at this board among the recent games, or null.
    [[nodiscard]] const FruitGame* own_finished_game() const;

    [[nodiscard]] GridLayout place_in(ui::Rect area, const ui::Viewport& viewport) const override {
        return fruit_grid(game(), area, viewport);
    }

    /// The sentence beside the board. A board that earns pods says how, unless it has a lesson of its own.
    [[nodiscard]] std::string lesson() const;
    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::string subtitle() const;
    void add_figures(ScoreCard& card) const;
    void add_buttons(Panel& panel);
    [[nodiscard]] Card note();
    ui::Button rewind_button();
    void rewind();
    [[nodiscard]] std::optional<Ending> ending() const override;

    [[nodiscard]] BoardMarks marks() const override {
        return hint_ ? BoardMarks{.payoff = hint_->payoff} : goal_marks_;
    }

    [[nodiscard]] const FruitGame& game() const { return game_as<FruitGame>(); }
    [[nodiscard]] BoardInPlay board_in_play() const override { return game(); }
    /// Whether the player has yet to make their very first move.
    [[nodiscard]] bool is_new_player() const {
        return !context_.settings().has_played && game().is_untouched();
    }

    Coach& coach_ = screen_.advisor_as<Coach>();
    std::optional<Hint> hint_;
    TileArt welcome_art_;
    /// Marks the fruit that the goals ask for and, while the player follows a guided level, its next move.
    BoardMarks goal_marks_;
    /// For each goal, whether it is open although counting the fruit shows that it cannot be met.
    std::vector<bool> out_of_reach_;
    /// The game of the challenge that is being answered.
    std::optional<FruitGame> rival_;
    std::string warning_;
    BackgroundResult<std::string> level_check_{wake_the_loop};
};

}  // namespace fruitdrop
