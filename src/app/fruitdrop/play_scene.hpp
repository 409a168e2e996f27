// The screen on which Fruit Drop is played.
#pragma once

#include "app/fruitdrop/board_view.hpp"
#include "app/fruitdrop/play_layout.hpp"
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
    [[nodiscard]] std::vector<ui::Button> buttons() const;

    void on_change(const Change& change);
    void handle_command(const ui::Command& command, const ui::Screen& screen);
    void handle_pointer(const ui::Pointer& pointer, const ui::Screen& screen);
    bool handle_board_command(const ui::Command& command);
    /// Every device removes fruit through here. True if a group went.
    bool press(Clicks clicks);
    [[nodiscard]] Clicks usual_clicks() const;

    void draw_panel(ui::Painter& painter, const ui::Screen& screen, const std::string& note);

    Shell& shell_;
    Selection selection_;
    ui::DoubleClickGuard double_click_;
    /// Where the mouse is, while it is what aims.
    std::optional<ui::Point> mouse_;
    Outcome outcome_;
    PlayLayout layout_;
    ui::Form form_;
    BoardView board_;
    TileArt count_art_;
    ui::Tween shown_score_;
};

}  // namespace fruitdrop::app
