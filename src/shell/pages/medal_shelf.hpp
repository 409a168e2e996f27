// The part of Progress that shows all the medals, with a card about one of them.
#pragma once

#include <vector>

#include "engine/medal.hpp"
#include "shell/art/assets.hpp"
#include "ui/form.hpp"

namespace fruitdrop {

class MedalShelf {
public:
    explicit MedalShelf(const Assets& assets) : assets_(assets) {}

    /// The card turns to the medal that is nearest to being won.
    void set_medals(std::vector<Medal> medals);
    [[nodiscard]] const std::vector<Medal>& medals() const { return medals_; }

    /// Shows only this share of the medals. They appear in turn, so that no one frame has to rasterise them
    /// all.
    void reveal(double share) { revealed_ = share; }

    /// Adds a button for each medal to `form`.
    void lay_out(ui::Form& form, ui::Rect area, const ui::Viewport& viewport);
    /// Turns the card to the medal of this control, if it has one.
    void point_out(const ui::Control& control);
    void draw(ui::Painter& painter, const ui::Viewport& viewport) const;

private:
    [[nodiscard]] ui::Picture face_of(std::size_t index) const;

    const Assets& assets_;
    std::vector<Medal> medals_;
    std::vector<ui::Rect> places_;
    std::size_t shown_ = 0;
    double revealed_ = 1;
    ui::Rect shelf_;
    ui::Rect card_;
};

}  // namespace fruitdrop
