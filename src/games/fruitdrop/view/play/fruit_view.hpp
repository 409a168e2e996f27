// Fruit Drop on the game screen.
#pragma once

#include <algorithm>
#include <optional>

#include "games/fruitdrop/coach/coach.hpp"
#include "games/fruitdrop/view/board/playable_board.hpp"
#include "games/fruitdrop/view/cards/ending_card.hpp"
#include "games/fruitdrop/view/hints/hint_steps.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

class FruitView final : public BoardView {
public:
    explicit FruitView(GameScreen& screen) : BoardView(screen) {
        read_goals();
        read_challenge();
    }

private:
    bool handle_command(const ui::Command& command) override {
        return board_.handle_command(command, game());
    }
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void covered() override;

    void show(const Change& change) override;
    void show_hint() override;
    void show_ending(const Change& change) override;
    void read_goals();
    /// Returns whether it has found a rival that it did not have.
    bool read_challenge();
    /// The player's best finished try at this board among the recent games, if there is one.
    [[nodiscard]] const FruitGame* own_finished_game() const;

    [[nodiscard]] GridLayout grid_in(ui::Rect area, const ui::Viewport& viewport) const override;
    [[nodiscard]] ui::Rect room_in(ui::Rect area, const ui::Viewport& viewport) const override;
    void lay_out(const PlayLayout& layout, ui::Form& form, const ui::Viewport& viewport) override;
    Buttons tools() override;
    void adjust_buttons(Buttons& buttons) override;
    ui::Button rewind_button();
    void rewind();
    [[nodiscard]] bool has_stars() const override {
        return session_.goals().empty() && !game().style().refills;
    }
    [[nodiscard]] bool has_own_ending() const override { return true; }

    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    void draw_ending(ui::Painter& painter, const ui::Viewport& viewport) override {
        ending_card_.draw(painter, viewport, grid().card());
    }
    [[nodiscard]] bool is_out_of_reach(std::size_t goal) const override {
        return session_.has_asked_for_help() && out_of_reach_.at(goal);
    }
    [[nodiscard]] std::string notice() const override;
    void draw_details(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) override;
    bool draw_over_cards(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect cards) override;
    void fill_in(ScoreCard& card, const ui::Palette& palette) const override;
    [[nodiscard]] std::string subtitle() const override;
    [[nodiscard]] std::string window_caption() const override { return std::to_string(game().count()); }
    [[nodiscard]] FileToSave file_to_save() const override {
        return {"", ".txt", with_marks(game().text(), session_.info())};
    }
    [[nodiscard]] ui::Time next_change() const override {
        return std::min({BoardView::next_change(), board_.next_change(), ending_card_.next_change()});
    }

    [[nodiscard]] const FruitGame& game() const { return game_as<FruitGame>(); }
    [[nodiscard]] bool is_welcoming() const;
    /// The height that the level's lesson takes above the board, with its gap.
    [[nodiscard]] int lesson_room(const ui::Viewport& viewport) const;

    Coach& coach_ = screen_.advisor_as<Coach>();
    PlayableBoard board_{context_, grid(),
                         [this](Cell cell) { return screen_.play(FruitRules::write_move(cell)); }};
    HintSteps hint_;
    TileArt card_art_;
    ui::Tween shown_score_{1.0 * game().count()};
    /// The fruit that the goals ask for, and the next move of a guided level while the player keeps to its
    /// line.
    BoardMarks goal_marks_;
    std::vector<bool> out_of_reach_;
    /// The game of the challenge that is being answered.
    std::optional<FruitGame> rival_;

    EndingCard ending_card_{context_};
};

}  // namespace fruitdrop
