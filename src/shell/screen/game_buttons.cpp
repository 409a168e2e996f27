#include "shell/screen/game_buttons.hpp"

#include "store/queries.hpp"

namespace fruitdrop {
namespace {

using ui::Action;

/// If the next level is in another chapter, the button opens that chapter's map first.
ui::Button next_level_button(GameScreen& screen, LevelPlace place) {
    const Session& session = screen.session();
    const std::span<const Chapter> chapters = session.type().chapters();
    const LevelPlace next = level_after(chapters, place).value_or(LevelPlace{});
    const auto go_on = [&screen, chapters, place, next] {
        if (next.chapter == place.chapter || !screen.session().is_over())
            return screen.change_game(&Session::play_level, level_id_at(chapters, next));
        screen.context().request = Action::Levels;
    };
    const bool is_open =
        session.is_won() ||
        Journey(chapters, screen.context().profile.store().read(store::solved_levels)).is_open(next);
    return {.id = "next-level",
            .label = tr("Next level"),
            .shortcut = Action::NewGame,
            .press = go_on,
            .enabled = is_open,
            .primary = session.is_over() && session.is_won()};
}

ui::Button new_game_button(GameScreen& screen) {
    return {.id = "new-game",
            .label = tr("New game"),
            .shortcut = Action::NewGame,
            .press = [&screen] { screen.change_game(&Session::deal_another); },
            .primary = screen.session().is_over()};
}

ui::Button restart_button(GameScreen& screen) {
    const Session& session = screen.session();
    return {.id = "restart",
            .label = session.is_over() ? tr("Try again") : tr("Restart"),
            .shortcut = Action::Restart,
            .press = [&screen] { screen.change_game(&Session::restart); },
            .enabled = session.can_restart(),
            .primary = session.is_level() && session.is_over() && !session.is_won()};
}

ui::Button undo_button(GameScreen& screen) {
    const Session& session = screen.session();
    const bool leaves_game = session.can_undo() && session.game().move_count() == 0;
    return {"undo", leaves_game ? tr("Last game") : tr("Undo"), Action::Undo, [&screen] { screen.undo(); },
            session.can_undo()};
}

}  // namespace

ui::Button request_button(AppContext& context, std::string id, std::string label, Action action) {
    return {std::move(id), std::move(label), action, [&context, action] { context.request = action; }};
}

ui::Button as_icon(ui::Button button, const AppContext& context, const std::string& icon) {
    button.sign = [&assets = context.assets, icon](ui::Painter& painter, const ui::Viewport& /*viewport*/,
                                                   ui::Rect face, ui::Color ink) {
        draw_icon(painter, assets, icon, face.inset(face.w / 5), ink);
    };
    return button;
}

ui::Button as_tool(ui::Button button, const AppContext& context, const std::string& icon) {
    button.is_round = true;
    button.sign = [&assets = context.assets, icon, label = button.label, enabled = button.enabled](
                      ui::Painter& painter, const ui::Viewport& viewport, ui::Rect face, ui::Color ink) {
        const ui::Palette& palette = viewport.palette();
        const bool is_lit = icon == "hint" && enabled;
        draw_icon(painter, assets, is_lit ? "bulb" : icon,
                  face.inset(face.w / (is_lit ? 6 : 4)).moved({0, -face.h / 14}), is_lit ? ui::kWhite : ink);
        const int size = viewport.px(12, 15);
        const int sides = viewport.px(3, 8);
        const ui::Extent words = painter.measure_text(label, size);
        const ui::Rect tag =
            ui::around({face.centre().x, face.bottom() + 1},
                       {std::min(words.w + 2 * sides, face.w + viewport.px(10, 22)), words.h + 2});
        painter.pill(tag, enabled ? palette.muted : palette.control_disabled);
        ui::draw_line(painter, tag.inset(sides, 0), label, size, enabled ? palette.card : ink);
    };
    return button;
}

ui::Button menu_button(AppContext& context) {
    ui::Button button = request_button(context, "menu", tr("Menu"), Action::Menu);
    button.is_round = true;
    button.sign = [&context](ui::Painter& painter, const ui::Viewport& /*viewport*/, ui::Rect face,
                             ui::Color ink) {
        draw_icon(painter, context.assets, "menu", face.inset(face.w / 4), ink);
    };
    return button;
}

void add_usual_buttons(Panel& panel, GameScreen& screen) {
    const Session& session = screen.session();
    AppContext& context = screen.context();
    const std::optional<LevelPlace> place = session.level_place();
    panel.menu = {restart_button(screen),
                  place ? next_level_button(screen, *place) : new_game_button(screen)};
    panel.on_ending = panel.menu;
    if (session.type().facts.has_undo) {
        panel.tools = {as_tool(undo_button(screen), context, "undo")};
        panel.on_ending.push_back(undo_button(screen));
        panel.menu.push_back(
            {"redo", tr("Redo"), Action::Redo, [&screen] { screen.redo(); }, session.can_redo()});
    }
    const ui::Button share = request_button(context, "share", tr("Share"), Action::Copy);
    const ui::Button journey = request_button(context, "journey", tr("Journey"), Action::Levels);
    panel.on_ending.push_back(place ? journey
                                    : request_button(context, "scores", tr("Scores"), Action::Scores));
    panel.on_ending.push_back(share);
    panel.menu.push_back(share);
    if (place) panel.menu.push_back(journey);
    if (!session.is_over()) panel.on_ending.clear();
}

}  // namespace fruitdrop
