// The page from which every way to play is reached.
#pragma once

#include "shell/screen/game_screen.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class HomePage final : public Page {
public:
    explicit HomePage(AppContext& context) : Page(context, "", {1100, 620}) {}

    void handle(const ui::Input& input, const ui::Viewport& viewport) override;
    void update() override;
    [[nodiscard]] std::string place() const override { return context().usual_place(); }

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;
    [[nodiscard]] bool has_sheet() const override { return false; }
    void add_cards(ui::Rect area, const ui::Viewport& viewport);

    Buttons cards_;
    Date today_{};
    std::string language_;
    ui::Rect logo_box_;
};

}  // namespace fruitdrop
