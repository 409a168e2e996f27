// The pictures of medals and unlocks, and the banner that announces one.
#pragma once

#include <string>

#include "shell/art/assets.hpp"
#include "ui/tween.hpp"
#include "ui/widgets.hpp"

namespace fruitdrop {

/// Returns the picture of the medal or unlock with this id. Until it is won, it is in pale shades of brown.
ui::Picture reward_picture(const Assets& assets, const std::string& id, bool is_won = true);

/// Draws a bar that is filled to `have` out of `need`, with those two numbers beside it.
void draw_count(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect line, int have, int need);

struct RewardBanner {
    std::string caption;
    std::string title;
    std::string detail;
    ui::Picture picture;
    std::string sound;
};

/// Draws the banner at the top of `area`. It has slid in by the share `arrived`, and the share `sparkled`
/// of its sparkles' flight is over.
void draw_reward_banner(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                        ui::Rect area, const RewardBanner& banner, double arrived, double sparkled);

}  // namespace fruitdrop
