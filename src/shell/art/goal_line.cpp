#include "shell/art/goal_line.hpp"

#include <algorithm>

#include "base/translate.hpp"
#include "shell/art/goal_card.hpp"

namespace fruitdrop {
namespace {

std::string task_text(const Goal& goal) {
    switch (goal.type) {
        case Goal::Type::Score: return tr("Score {} points", goal.amount);
        case Goal::Type::BigGroup: return tr("Pop a group of {}", goal.amount);
        case Goal::Type::Harvest: return tr("Pop all of these");
        case Goal::Type::Drop: return tr("Drop to the floor");
        case Goal::Type::Rescue: return tr("Send all home");
        case Goal::Type::Smash: return tr("Smash all crates");
        case Goal::Type::Thaw: return tr("Thaw all ice");
        case Goal::Type::Clear: break;
    }
    return tr("Clear the board");
}

}  // namespace

std::string goal_text(const Goal& goal) {
    return goal.moves ? task_text(goal) + " " + tr_count("in {} move", "in {} moves", *goal.moves)
                      : task_text(goal);
}

void draw_goal_line(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                    const Theme& theme, ui::Rect box, const GoalLine& line) {
    const ui::Palette& palette = viewport.palette();
    const int side = std::min(box.h, viewport.px(22, 28));
    const int spacing = viewport.px(5, 8);
    const ui::Rect star = box.cut_left(side, spacing);
    if (line.is_missed) {
        draw_icon(painter, assets, "cross", star.inset(side / 8), palette.warning);
    } else {
        draw_result_star(painter, palette, assets, star.inset(side / 12), line.star);
    }
    draw_goal_picture(painter, assets, theme, box.cut_left(side, spacing), line.goal);
    const ui::Color ink = line.star == Star::NotWon ? palette.text : palette.good;
    painter.text(goal_text(line.goal), box,
                 {std::min(viewport.px(ui::kNoteText), box.h * 4 / 5), line.is_missed ? palette.muted : ink});
}

}  // namespace fruitdrop
