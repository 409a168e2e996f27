// The part of GameScreen that lays the screen out and draws it.
#include <ranges>

#include "engine/own_levels.hpp"
#include "shell/art/goal_card.hpp"
#include "shell/screen/game_buttons.hpp"
#include "shell/screen/game_screen.hpp"
#include "shell/screen/panel_drawing.hpp"

namespace fruitdrop {

std::string GameScreen::place() const {
    if (const std::optional<LevelPlace> level = session_.level_place())
        return context_.place_or_sky(entry_.type.chapters()[level->chapter].place);
    if (const std::string own = view_->place(); !own.empty()) return context_.place_or_sky(own);
    const bool is_daily = !session_.info().daily.empty() || date_of_puzzle(session_.info().level);
    return is_daily ? context_.place_or_sky(kDailyPlace) : context_.usual_place();
}

/// The ending card lies over the board unless it would hide why the game ended.
void GameScreen::place_board(const ui::Viewport& viewport) {
    view_->set_grid(view_->place_in(layout_.board, viewport));
    if (!panel_.ending) return;
    place_ending_over(layout_, panel_, viewport);
    const std::optional<Group>& evidence = panel_.ending->evidence;
    const auto is_covered = [&](Cell cell) { return view_->grid().rect_of(cell).overlaps(layout_.ending); };
    if (evidence && std::ranges::none_of(*evidence, is_covered)) return;
    place_ending_beside(layout_, panel_, viewport);
    view_->set_grid(view_->place_in(layout_.board, viewport));
}

void GameScreen::add_controls() {
    const auto add = [this](const Buttons& buttons, const std::vector<ui::Rect>& places) {
        for (std::size_t index = 0; index < std::min(buttons.size(), places.size()); ++index)
            form_.add(places[index], buttons[index]);
    };
    form_.clear();
    if (panel_.ending) {
        Buttons buttons = panel_.on_ending;
        for (ui::Button& button : buttons | std::views::take(2)) button.is_round = true;
        add(buttons, layout_.on_ending);
        return form_.add(layout_.menu, menu_button(context_));
    }
    add(panel_.choice.cards, layout_.choice);
    add(panel_.palette, layout_.palette);
    add(panel_.tools, layout_.tools);
    form_.add(layout_.menu, menu_button(context_));
    add(panel_.offers, layout_.offers);
    add(panel_.keypad, layout_.keypad);
}

void GameScreen::lay_out(const ui::Viewport& viewport) {
    read_ending();
    describe_panel();
    layout_ = lay_out_play(panel_, viewport);
    goal_centres_.clear();
    for (int goal = 0, count = static_cast<int>(panel_.goals.size()); goal < count; ++goal)
        goal_centres_.push_back(goal_picture_place(viewport, layout_.details, goal, count).centre());
    place_board(viewport);
    add_controls();
    view_->lay_out(viewport);
    // The panel may depend on the layout: it shows a group's label if the board has no room for that.
    describe_panel();
}

void GameScreen::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Rect board = view_->grid().card();
    if (is_hidden()) {
        draw_hidden_board(painter, viewport.for_board(), board);
    } else if (!panel_.choice.cards.empty()) {
        panel_.choice.heading.picture(painter, viewport, layout_.choice_heading);
    } else {
        view_->draw(painter, viewport.for_board());
        if (!panel_.over_board.words.empty()) panel_.over_board.picture(painter, viewport, board);
    }
    draw_panel(painter, viewport, context_, layout_, panel_);
    if (panel_.ending)
        ending_card_.draw(painter, viewport, layout_.ending, layout_.ending_words, *panel_.ending);
    form_.draw(painter, viewport);
    if (!is_hidden()) view_->draw_effects(painter, viewport);
    rewards_.draw(painter, viewport, layout_.messages.overflow);
}

}  // namespace fruitdrop
