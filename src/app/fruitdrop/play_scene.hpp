// The screen on which Fruit Drop is played.
#pragma once

#include "app/fruitdrop/board_view.hpp"
#include "app/fruitdrop/play_panel.hpp"
#include "play/selection.hpp"
#include "ui/double_click.hpp"
#include "ui/form.hpp"

namespace fruitdrop::app {

class PlayScene final : public Scene {
public:
    explicit PlayScene(Shell& shell);

    void arrange(const ui::Screen& screen) override;
    void handle(const ui::Input& input, const ui::Screen& screen) override;
    void draw(ui::Painter& painter, const ui::Screen& screen) override;
    [[nodiscard]] ui::Time next_change() const override;
    [[nodiscard]] ui::Rect message_area() const override { return layout_.messages; }
    void covered() override;

private:
    [[nodiscard]] const Game& game() const { return shell_.session().game(); }
    [[nodiscard]] bool is_over() const { return panel_.outcome().over; }

    void on_change(const Change& change);
    void on_finish();
    void give_hint_when_known();
    void handle_command(const ui::Command& command, const ui::Screen& screen);
    void handle_pointer(const ui::Pointer& pointer, const ui::Screen& screen);
    bool handle_board_command(const ui::Command& command);
    /// Every device removes fruit through here. True if a group went.
    bool press(Clicks clicks);
    [[nodiscard]] Clicks usual_clicks() const;

    Shell& shell_;
    Selection selection_;
    ui::DoubleClickGuard double_click_;
    /// Where the mouse is, while it is what aims.
    std::optional<ui::Point> mouse_;
    bool hint_wanted_ = false;
    Group hinted_;
    PlayLayout layout_;
    ui::Form form_;
    BoardView board_;
    PlayPanel panel_;
};

}  // namespace fruitdrop::app
