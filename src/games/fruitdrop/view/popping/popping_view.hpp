// What the screens of Fruit Drop and Marathon share: a board to pop, a score that counts up, and the card at
// the end.
#pragma once

#include "games/fruitdrop/view/board/playable_board.hpp"
#include "games/fruitdrop/view/popping/ending_card.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

class PoppingView : public BoardView {
protected:
    using BoardView::BoardView;

    [[nodiscard]] virtual BoardInPlay board_in_play() const = 0;
    /// What the card over the board says. There is none while the board is being played.
    [[nodiscard]] virtual std::optional<Ending> ending() const = 0;
    /// What is marked on the board, besides the group that the player points at.
    [[nodiscard]] virtual BoardMarks marks() const { return {}; }
    virtual void press_on_ending() { ending_card_.toggle(); }

    bool handle_command(const ui::Command& command) override {
        return board_.handle_command(command, board_in_play());
    }
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) final;
    void pause(bool is_covered) final;

    /// Starts the board's motion, which is that of `shown_as`, and sets the score counting toward its new
    /// figure.
    void show_change(const Change& change, Change::Type shown_as, const MoveEvents& events);
    /// Brings the ending card up once the board has settled.
    void start_ending(int stars, bool triumph) { ending_card_.start(board_.settles_at(), stars, triumph); }

    void lay_out(const ui::Viewport& viewport) final;
    /// The panel with the shown score, the counts of each kind, and the ending card in place of a summary.
    [[nodiscard]] Panel panel() override;
    /// Gives the score card's note to the group that is pointed at, if the board has no room for its label.
    void add_group_label(ScoreCard& card) const;
    [[nodiscard]] std::string cursor_words() const final { return board_.cursor_words(board_in_play()); }
    [[nodiscard]] int shown_score() const { return ui::nearest(shown_score_.at(context_.now)); }

    void draw(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] ui::Time next_change() const final;

    PlayableBoard board_{context_, grid(),
                         [this](Cell cell) { return screen_.play(FruitRules::write_move(cell)); }};
    EndingCard ending_card_{context_};
    TileArt card_art_;

private:
    ui::Tween shown_score_{1.0 * session_.game().count()};
    /// The viewport of the last layout.
    std::optional<ui::Viewport> viewport_;
};

}  // namespace fruitdrop
