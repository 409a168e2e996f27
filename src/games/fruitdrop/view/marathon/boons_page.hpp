// The page that says what each boon of a run does, and what it has added so far.
#pragma once

#include "games/fruitdrop/view/marathon/boon_art.hpp"
#include "shell/screen/page.hpp"

namespace fruitdrop {

class BoonsPage final : public Page {
public:
    /// There must be at least one charm.
    BoonsPage(AppContext& context, std::vector<Charm> charms);

private:
    void lay_out_body(ui::Rect body, const ui::Viewport& viewport) override;
    void update() override;
    void draw_body(ui::Painter& painter, const ui::Viewport& viewport) override;

    std::vector<Charm> charms_;
    std::size_t chosen_ = 0;
    ui::Rect card_;
};

}  // namespace fruitdrop
