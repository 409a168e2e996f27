#pragma once

#include <vector>

#include "shell/screen/page.hpp"

namespace fruitdrop::app {

/// What the menu offers. The play screen answers to the same keys.
std::vector<ui::Button> menu_entries(Shell& shell);

class MenuPage final : public Page {
public:
    explicit MenuPage(Shell& shell);

private:
    void arrange_body(ui::Rect body, const ui::Screen& screen) override;
};

}  // namespace fruitdrop::app
