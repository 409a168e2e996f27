// The page on which a draft gets its size, its name and its goals. Each change is an edit at once.
#pragma once

#include "games/fruitdrop/view/editor/editing.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class SetupPage final : public Page {
public:
    SetupPage(AppContext& context, Editing editing)
        : Page(context, tr("Size, goals"), {980, 520}),
          editing_(editing),
          uncut_(editing.draft()),
          goals_(editing.level().goals()) {}

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;

    [[nodiscard]] std::vector<ui::Widget> board_controls();
    [[nodiscard]] std::vector<ui::Widget> goal_controls(std::size_t index);
    [[nodiscard]] ui::Choice task_choice(std::size_t index);
    /// Sets the goal with this index, adds it as the last, or takes it away.
    void set_goal(std::size_t index, const std::optional<Goal>& goal);

    Editing editing_;
    /// A board is resized from the one that the page opened on, so that shrinking it on the way loses
    /// nothing.
    LevelParts uncut_;
    /// The page starts with the suggested goals if the draft has none, and the first change makes them its
    /// own.
    std::vector<Goal> goals_;
    std::vector<ui::Rect> picture_boxes_;
    ui::Rect verdict_box_;
};

}  // namespace fruitdrop
