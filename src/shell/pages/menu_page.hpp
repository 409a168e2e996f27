#pragma once

#include "shell/screen/page.hpp"

namespace fruitdrop {

/// Does what the menu's entry for `action` does, so that its keys work from the board too.
void carry_out(AppContext& context, ui::Action action);

class MenuPage final : public Page {
public:
    explicit MenuPage(AppContext& context) : Page(context, tr("Menu"), {720, 480}) {}

private:
    void lay_out_body(ui::Rect body, const ui::Screen& screen) override;
};

}  // namespace fruitdrop
