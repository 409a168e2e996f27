// Fruit Drop on the game screen.
#pragma once

#include <optional>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/view/hints/hint_steps.hpp"
#include "games/fruitdrop/view/popping/popping_view.hpp"

namespace fruitdrop {

class FruitView final : public PoppingView {
public:
    explicit FruitView(GameScreen& screen) : PoppingView(screen) {
        read_goals();
        read_challenge();
    }

private:
    void show(const Change& change) override;
    void show_hint() override;
    void show_ending(const Change& change) override;
    void read_goals();
    /// Reads the rival's game from the challenge being answered. Returns whether the rival is new.
    bool read_challenge();
    /// Returns the player's best finished try at this board among the recent games, or null.
    [[nodiscard]] const FruitGame* own_finished_game() const;

    [[nodiscard]] BoardPlace place_in(ui::Rect area, const ui::Viewport& viewport) const override;
    /// Returns the height that the level's lesson takes above the board, including the gap under it.
    [[nodiscard]] int lesson_room(const ui::Viewport& viewport) const;

    /// The sentence above the board. A board that earns pods says how, unless it has a lesson of its own.
    [[nodiscard]] std::string lesson() const;
    [[nodiscard]] Panel panel() override;
    [[nodiscard]] std::string subtitle() const;
    void add_figures(ScoreCard& card) const;
    Buttons tools();
    void replace_buttons(Panel& panel);
    ui::Button rewind_button();
    void rewind();
    [[nodiscard]] std::optional<Ending> ending() const override;

    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] BoardMarks marks() const override {
        return hint_.shown() ? hint_.shown()->marks : goal_marks_;
    }

    [[nodiscard]] const FruitGame& game() const { return game_as<FruitGame>(); }
    [[nodiscard]] BoardInPlay board_in_play() const override { return game(); }
    [[nodiscard]] bool is_welcoming() const;

    Coach& coach_ = screen_.advisor_as<Coach>();
    HintSteps hint_;
    /// Marks the fruit that the goals ask for and, while the player follows a guided level, its next move.
    BoardMarks goal_marks_;
    /// For each goal, whether it is open although counting the fruit shows that it cannot be met.
    std::vector<bool> out_of_reach_;
    /// The game of the challenge that is being answered.
    std::optional<FruitGame> rival_;
};

}  // namespace fruitdrop
