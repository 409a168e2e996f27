#include "shell/pages/help_page.hpp"

#include "shell/pages/strategy_page.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {

HelpPage::HelpPage(AppContext& context)
    : Page(context, titled_for_game(context.screens.game(), tr("How to play")), {940, 620}),
      help_(context.screens.game().entry().help(context)) {
    using ui::Action;
    // Back has the focus, as on the help of a game that has no strategy.
    if (context.screens.game().entry().strategy != nullptr) form().set_focus(1);
    const GameEntry& entry = context.screens.game().entry();
    const bool has_undo = entry.type.facts.has_undo;
    std::vector<Help::Key>& keys = help_.keys;
    if (has_undo) keys.push_back({key_labels(Action::Undo, Action::Redo), tr("Undo, redo")});
    Help::Key starting{key_labels(Action::Restart, Action::NewGame), tr("Restart, new game")};
    if (!entry.type.options.empty())
        starting = {starting.label + ", " + ui::key_label(Action::ChooseGame), tr("Restart, new, choose")};
    if (help_.has_restart) keys.push_back(starting);
    keys.insert(keys.end(), {{ui::key_label(Action::NextControl), tr("Go to the buttons")},
                             {ui::key_label(Action::Back), tr("Back, or Home")},
                             {key_labels(Action::Mute, Action::FullScreen), tr("Mute, full screen")},
                             {tr("Controller"), help_.controller},
                             {tr("Controller"),
                              has_undo ? tr("Y buttons, LB undo, RB redo") : tr("Y goes to the buttons")}});
}

void HelpPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    body_ = body;
    const GameEntry& entry = context().screens.game().entry();
    if (entry.strategy != nullptr) add_to_header(strategy_button(context(), entry), viewport);
}

ui::Extent HelpPage::key_grid(const ui::Viewport& viewport) const {
    const int count = static_cast<int>(help_.keys.size());
    return viewport.is_tall() ? ui::Extent{1, count} : ui::Extent{2, (count + 1) / 2};
}

void HelpPage::draw_keys(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const {
    const auto [columns, rows] = key_grid(viewport);
    ui::draw_card(painter, viewport, card);
    const ui::Rect inner = card.inset(viewport.px(14, 26), viewport.px(ui::kCardEnds));
    const int size = viewport.px(ui::kNoteText);
    for (int index = 0; const auto& [key, meaning] : help_.keys) {
        ui::Rect line = inner.column(index % columns, columns, viewport.px(12)).row(index / columns, rows);
        const ui::Rect whole = line;
        painter.text(key, line.cut_left(viewport.px(76, 100), viewport.px(ui::kGap)),
                     {size, viewport.palette().highlight});
        painter.text(meaning, line, {size, viewport.palette().text});
        painter.caption([&first = key, &second = meaning] { return fmt::format("{}: {}", first, second); },
                        whole);
        ++index;
    }
}

void HelpPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    ui::Rect body = body_;
    draw_keys(painter, viewport,
              body.cut_bottom(key_grid(viewport).h * viewport.px(20, 28) + 2 * viewport.px(ui::kCardEnds),
                              gap(viewport)));
    draw_note(painter, viewport, body.cut_bottom(viewport.px(52, 68), gap(viewport)), help_.summary,
              {viewport.px(ui::kBodyText), viewport.palette().highlight, ui::Align::Centre});
    for (int index = 0; const Help::Step& step : help_.steps) {
        const bool is_tall = viewport.is_tall();
        ui::Rect card = body.cell(index++, is_tall ? ui::Extent{1, 3} : ui::Extent{3, 1}, gap(viewport));
        ui::draw_card(painter, viewport, card);
        const int caption_height = viewport.px(66, 76);
        card = card.at_most({card.w, card.w * 5 / 6 + caption_height});
        draw_note(painter, viewport, is_tall ? card.cut_right(card.w / 2) : card.cut_bottom(caption_height),
                  step.caption, {viewport.px(ui::kBodyText), viewport.palette().text, ui::Align::Centre});
        step.picture(painter, viewport, card);
        painter.caption([] { return ""; }, card);
    }
}

}  // namespace fruitdrop
