// How boons and twists look: on the cards of a choice, and in the list of those that are held.
#pragma once

#include "games/fruitdrop/marathon/boons.hpp"
#include "games/fruitdrop/marathon/stages.hpp"
#include "shell/screen/app_context.hpp"
#include "shell/screen/panel.hpp"

namespace fruitdrop {

/// A boon or a twist, in the player's language and theme.
struct Charm {
    std::string id;
    std::string name;
    std::string sentence;
    ui::Picture picture;
    /// A figure such as "+24" says what the charm has added.
    std::string figure{};
};

Charm charm_of(const AppContext& context, const Boon& boon, bool is_spent = false);
Charm charm_of(const AppContext& context, const Twist& twist);

/// Draws a picture with its name and its sentence, which stand under it or, in a wide box, beside it.
void draw_charm(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box, const Charm& charm);

/// Makes the card that lists `charms`. Those with a figure are lit, and `bump` falls from 1 to 0 as they
/// land.
Card charms_card(std::vector<Charm> charms, double bump);

/// Makes the card above a choice, which says how the stage went, and what the next one asks and brings.
Card choice_heading(const std::string& title, const std::string& next, const std::optional<Charm>& twist);

}  // namespace fruitdrop
