// A row of buttons that chooses which part of a page is on show.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ui/widgets.hpp"

namespace fruitdrop {

/// Makes a button for each id and label. Pressing one sets `chosen`, which must outlive it, to its id.
inline std::vector<ui::Button> tab_buttons(const std::vector<std::pair<std::string, std::string>>& tabs,
                                           std::string& chosen) {
    std::vector<ui::Button> buttons;
    buttons.reserve(tabs.size());
    for (const auto& tab : tabs) {
        buttons.push_back({.id = "tab-" + tab.first,
                           .label = tab.second,
                           .press = [&chosen, id = tab.first] { chosen = id; },
                           .is_chosen = tab.first == chosen});
    }
    return buttons;
}

}  // namespace fruitdrop
