#include "shell/pages/medal_shelf.hpp"

#include "base/translate.hpp"
#include "shell/art/panel.hpp"
#include "shell/art/reward_art.hpp"

namespace fruitdrop {
namespace {

/// Returns the columns and rows that give `count` square cells the most room.
ui::Extent roomiest_grid(int count, ui::Rect area) {
    const auto side = [&](ui::Extent grid) { return std::min(area.w / grid.w, area.h / grid.h); };
    ui::Extent best{count, 1};
    for (int rows = 2; rows <= count; ++rows) {
        const ui::Extent grid{(count + rows - 1) / rows, rows};
        if (side(grid) > side(best)) best = grid;
    }
    return best;
}

}  // namespace

ui::Picture MedalShelf::face_of(std::size_t index) const {
    return [this, index](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const Medal& medal = medals_.at(index);
        const auto words = [&] {
            return (medal.is_won() ? tr("Won!") : fmt::format("{}/{}", medal.have, medal.need)) + " " +
                   medal.task;
        };
        painter.caption(words, box);
        if (static_cast<double>(index) >= revealed_ * static_cast<double>(medals_.size())) return;
        reward_picture(assets_, medal.id, medal.is_won())(painter, viewport, box);
        if (medal.is_won()) return;
        const ui::Palette& palette = viewport.palette();
        const ui::Rect bar = box.inset(box.w / 6, 0).cut_bottom(viewport.px(8, 12));
        painter.pill(bar, palette.rim);
        ui::draw_bar(painter, bar.inset(viewport.px(ui::kHairline)), 1.0 * medal.have / medal.need,
                     palette.card, palette.primary);
    };
}

void MedalShelf::set_medals(std::vector<Medal> medals) {
    medals_ = std::move(medals);
    const auto nearness = [](const Medal& medal) {
        return medal.is_won() ? -1 : 1.0 * medal.have / medal.need;
    };
    shown_ = static_cast<std::size_t>(std::ranges::max_element(medals_, {}, nearness) - medals_.begin());
}

void MedalShelf::lay_out(ui::Form& form, ui::Rect area, const ui::Viewport& viewport) {
    card_ = area.cut_bottom(viewport.px(82, 124), viewport.px(7, 12));
    shelf_ = area;
    if (medals_.empty()) return;
    area = area.inset(viewport.px(8, 16), viewport.px(8, 14));
    const ui::Extent grid = roomiest_grid(static_cast<int>(medals_.size()), area);
    const int spacing = viewport.px(6, 10);
    // Every medal gets the same size, though the cells may differ by a pixel.
    const ui::Rect first = area.cell(0, grid, spacing);
    const int side = std::min(first.w, first.h);
    places_.clear();
    for (int index = 0; const Medal& medal : medals_) {
        places_.push_back(area.cell(index++, grid, spacing).centred({side, side}));
        form.add(places_.back(), ui::Button{.id = medal.id,
                                            .label = medal.name,
                                            .press = [] {},
                                            .face = face_of(places_.size() - 1),
                                            .is_round = true});
    }
}

void MedalShelf::point_out(const ui::Control& control) {
    const auto medal = std::ranges::find(medals_, control.id(), &Medal::id);
    if (medal != medals_.end()) shown_ = static_cast<std::size_t>(medal - medals_.begin());
}

void MedalShelf::draw(ui::Painter& painter, const ui::Viewport& viewport) const {
    if (medals_.empty()) return;
    const ui::Palette& palette = viewport.palette();
    const Medal& medal = medals_.at(shown_);
    ui::draw_card(painter, viewport, shelf_);
    const ui::Rect ring = places_.at(shown_).inset(-viewport.px(7, 10));
    painter.outline(ring, ring.w / 2, viewport.px(ui::kRim), palette.highlight);
    ui::draw_card(painter, viewport, card_);
    ui::Rect box = card_.inset(viewport.px(ui::kCardSides), viewport.px(5, 8));
    // The card shows even an unwon medal in colour, so that the player sees what there is to win.
    reward_picture(assets_, medal.id)(painter, viewport, box.cut_left(box.h, viewport.px(10, 20)));
    box = box.inset(0, viewport.px(2, 12));
    ui::Rect heading = box.cut_top(box.h * 9 / 20);
    const ui::Rect state = heading.cut_right(heading.w * 2 / 5, viewport.px(ui::kGap));
    painter.text(medal.name, heading, {viewport.px(21, 30), palette.text});
    if (medal.is_won()) {
        painter.text(tr("Won!"), state, {viewport.px(ui::kLeadText), palette.good, ui::Align::Right});
    } else {
        draw_count(painter, viewport, state, medal.have, medal.need);
    }
    ui::draw_paragraph(painter, box, medal.task, {viewport.px(15, 20), palette.muted});
}

}  // namespace fruitdrop
