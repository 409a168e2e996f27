// The screen on which Fruit Drop is played.
#pragma once

#include "games/fruitdrop/selection.hpp"
#include "games/fruitdrop/view/fruit_board.hpp"
#include "games/fruitdrop/view/play_panel.hpp"
#include "shell/screen/game_screen.hpp"
#include "ui/double_click.hpp"

namespace fruitdrop::app {

std::string title_of(const Game& game);

class PlayScene final : public GameScene {
public:
    explicit PlayScene(Shell& shell);

    void arrange(const ui::Screen& screen) override;
    void draw(ui::Painter& painter, const ui::Screen& screen) override;
    [[nodiscard]] ui::Time next_change() const override;
    void covered() override;

    [[nodiscard]] std::string name() const override { return store::kFruitDrop; }
    [[nodiscard]] std::string window_title() const override { return title_of(game()); }
    [[nodiscard]] std::optional<ui::Time> running_clock() const override;
    void add_time(ui::Time time) override { shell_.player.add_time(time); }
    std::vector<ui::Button> menu() override;
    void open_text(std::string_view text, const std::string& file_name) override;
    [[nodiscard]] std::string text_to_share() const override;
    [[nodiscard]] FileToSave file_to_save() const override;

private:
    [[nodiscard]] const Game& game() const { return shell_.session().game(); }
    [[nodiscard]] bool is_over() const override { return panel_.outcome().over; }

    void on_change(const Change& change);
    void on_finish();
    void give_hint_when_known();
    void undo(Reach reach) override { shell_.session().undo(reach); }
    void redo(Reach reach) override { shell_.session().redo(reach); }
    bool handle_board_command(const ui::Command& command) override;
    void handle_board_pointer(const ui::Pointer& pointer, const ui::Screen& screen) override;
    /// Every device removes fruit through here. True if a group went.
    bool press(Clicks clicks);
    [[nodiscard]] Clicks usual_clicks() const;

    Selection selection_;
    ui::DoubleClickGuard double_click_;
    /// Where the mouse is, while it is what aims.
    std::optional<ui::Point> mouse_;
    bool hint_wanted_ = false;
    Group hinted_;
    BoardLayout grid_;
    BoardView board_;
    PlayPanel panel_;
};

}  // namespace fruitdrop::app
