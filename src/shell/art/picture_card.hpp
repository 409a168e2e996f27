// A button that is mostly a picture.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/widgets.hpp"

namespace fruitdrop {

struct PictureCard {
    std::string title;
    std::string detail{};
    ui::Picture picture{};
    /// Whether the picture runs to the card's edges.
    bool is_filled = false;
};

ui::Button card_button(std::string id, const PictureCard& card, std::optional<ui::Action> key,
                       std::function<void()> press);

}  // namespace fruitdrop
