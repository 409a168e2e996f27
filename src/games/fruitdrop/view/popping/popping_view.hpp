// What the screens of Fruit Drop and Marathon share: the board, a score that counts up, and the ending card.
#pragma once

#include "games/fruitdrop/view/board/playable_board.hpp"
#include "games/fruitdrop/view/popping/ending_card.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

class PoppingView : public BoardView {
protected:
    using BoardView::BoardView;

    [[nodiscard]] virtual BoardInPlay board_in_play() const = 0;
    /// Returns what the ending card says, or nullopt while the board is being played.
    [[nodiscard]] virtual std::optional<Ending> ending() const = 0;
    /// Returns what to mark on the board, besides the group that the player points at.
    [[nodiscard]] virtual BoardMarks marks() const { return {}; }
    virtual void press_on_ending() { ending_card_.toggle(); }

    bool handle_command(const ui::Command& command) override {
        return board_.handle_command(command, board_in_play());
    }
    void handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) final;
    void pause(bool is_covered) final;

    /// Animates the board as for a change of type `shown_as`, and starts the score counting to its new value.
    void show_change(const Change& change, Change::Type shown_as, const MoveEvents& events);
    /// Brings the ending card up once the board has settled.
    void start_ending(int stars, bool triumph) { ending_card_.start(board_.seen_at(), stars, triumph); }

    void lay_out(const ui::Viewport& viewport) final;
    /// Returns the panel with the counting score, the counts of each kind, and the ending card as its
    /// summary.
    [[nodiscard]] Panel panel() override;
    /// Puts the label of the group pointed at on the score card, if the board has no room for the label.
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
