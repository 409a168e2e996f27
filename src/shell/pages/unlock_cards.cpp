#include "shell/pages/unlock_cards.hpp"

#include "base/translate.hpp"
#include "shell/art/icons.hpp"
#include "shell/art/reward_art.hpp"
#include "ui/painter.hpp"

namespace fruitdrop {
namespace {

std::string Settings::*setting_of(const Unlock& unlock) {
    return unlock.type == Unlock::Type::Theme ? &Settings::theme : &Settings::backdrop;
}

void press_unlock(AppContext& context, const Unlock& unlock) {
    if (!unlock.is_open) return context.say(unlock.locked_words());
    std::string& setting = context.settings().*setting_of(unlock);
    setting = setting == unlock.id ? Settings().*setting_of(unlock) : unlock.id;
}

void draw_unlock(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card, const AppContext& context,
                 const Unlock& unlock) {
    const ui::Palette& palette = viewport.palette();
    ui::Rect box = card.inset(std::min(viewport.px(ui::kCardSides), card.w / 16), card.h / 16);
    ui::Rect state = box.cut_bottom(viewport.px(ui::kCaptionLine));
    const int name_height = std::clamp(card.h / 6, state.h, 2 * state.h);
    painter.text(unlock.name, box.cut_bottom(name_height),
                 {name_height * 3 / 4, palette.text, ui::Align::Centre});
    const int side = std::min(box.w, box.h);
    const ui::Rect picture = box.centred({side, side});
    unlock.picture(painter, viewport, picture);

    if (unlock.is_open) {
        const bool is_used = context.settings().*setting_of(unlock) == unlock.id;
        painter.text(
            is_used ? tr("In use") : tr("Use"), state,
            {viewport.px(ui::kSmallText), is_used ? palette.good : palette.highlight, ui::Align::Centre});
        return;
    }
    const int badge = std::max(state.h, side / 3);
    const ui::Rect lock =
        ui::around({picture.right() - badge / 4, picture.bottom() - badge / 2}, {badge, badge});
    painter.pill(lock, palette.muted);
    draw_icon(painter, context.assets, "lock", lock.inset(badge / 5), palette.card);
    draw_icon(painter, context.assets, "star", state.cut_left(state.h, viewport.px(ui::kTinyGap)),
              palette.gold);
    draw_count(painter, viewport, state, unlock.stars_held, unlock.stars_needed);
    painter.caption([&] { return unlock.locked_words(); }, card);
}

}  // namespace

std::vector<ui::Button> unlock_cards(AppContext& context, const std::vector<Unlock>& unlocks) {
    std::vector<ui::Button> cards;
    cards.reserve(unlocks.size());
    for (const Unlock& unlock : unlocks) {
        cards.push_back(
            {.id = "unlock-" + unlock.id,
             .label = unlock.name,
             .press = [&context, unlock] { press_unlock(context, unlock); },
             .face = [&context, unlock](
                         ui::Painter& painter, const ui::Viewport& viewport,
                         ui::Rect card) { draw_unlock(painter, viewport, card, context, unlock); }});
    }
    return cards;
}

}  // namespace fruitdrop
