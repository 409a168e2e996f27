// The menu of the play screen, which has all that a game offers besides its few round buttons.
#pragma once

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class MenuPage final : public Page {
public:
    explicit MenuPage(AppContext& context);

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    [[nodiscard]] bool shows_keys() const override { return !context().uses_touch; }
};

}  // namespace fruitdrop
