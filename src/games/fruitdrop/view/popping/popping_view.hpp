// What the screens of Fruit Drop and Marathon share: the board, and a score that counts up.
#pragma once

#include "games/fruitdrop/view/board/playable_board.hpp"
#include "games/fruitdrop/view/popping/goal_collector.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

class PoppingView : public BoardView {
protected:
    using BoardView::BoardView;

    [[nodiscard]] virtual BoardInPlay board_in_play() const = 0;
    /// Returns what to mark on the board, besides the group that the player points at.
    [[nodiscard]] virtual BoardMarks marks() const { return {}; }

    bool handle_command(const ui::Command& command) override {
        return board_.handle_command(command, board_in_play());
    }
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) override;
    void pause(bool is_covered) final;

    /// Animates the board as for a change of type `shown_as`, and starts the score counting to its new value.
    void show_change(const Change& change, Change::Type shown_as, const MoveEvents& events);
    /// Returns when the latest move has been seen, and all that it collected has landed.
    [[nodiscard]] ui::Time seen_at() const { return std::max(board_.seen_at(), collector_.last_landing()); }
    /// Brings the ending card up once the move has been seen.
    void start_ending(bool triumph) { screen_.start_ending(seen_at(), triumph); }
    /// Returns the cells of all that is left on the board, which the ending card must not cover.
    [[nodiscard]] Group leftovers() const;

    void lay_out(const ui::Viewport& viewport) final;
    /// Returns the panel with the counting score and the counts of each kind.
    [[nodiscard]] Panel panel() override;
    /// Puts the label of the group pointed at on the score card, if the board has no room for the label.
    void add_group_label(ScoreCard& card) const;
    [[nodiscard]] std::string cursor_words() const final { return board_.cursor_words(board_in_play()); }
    [[nodiscard]] std::string move_words() const final { return move_words_; }
    [[nodiscard]] std::string goal_words(const Goal& goal) const final;
    [[nodiscard]] int shown_score() const { return ui::nearest(shown_score_.at(context_.now)); }

    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    void draw_pops(ui::Painter& painter, const ui::Viewport& viewport) final {
        board_.draw_effects(painter, viewport);
        BoardView::draw_pops(painter, viewport);
    }
    [[nodiscard]] ui::Time next_change() const override;

    PlayableBoard board_{context_, grid(),
                         [this](Cell cell) { return screen_.play(FruitRules::write_move(cell)); }};
    TileArt card_art_;

private:
    GoalCollector collector_{context_, session_, flights_};
    ui::Tween shown_score_{1.0 * session_.game().count()};
    std::string move_words_;
    /// The viewport of the last layout.
    std::optional<ui::Viewport> viewport_;
};

}  // namespace fruitdrop
