#include "shell/screen/game_screen.hpp"

#include "shell/screen/game_panel.hpp"

namespace fruitdrop {

using ui::Action;

GameScreen::GameScreen(AppContext& context, const GameEntry& entry, std::unique_ptr<Game> first)
    : context_(context),
      entry_(entry),
      session_(context.profile, entry.type, std::move(first)),
      advisor_(entry.type.facts.make_advisor(wake_the_loop)),
      was_over_(session_.is_over()) {
    view_ = entry.make_view(*this);
}

void GameScreen::handle(const ui::Input& input, const ui::Screen& screen) {
    if (const auto* command = std::get_if<ui::Command>(&input)) handle_command(*command, screen);
    if (const auto* digit = std::get_if<ui::Digit>(&input); digit != nullptr && !session_.is_over())
        view_->handle_digit(*digit);
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) {
        if (pointer->phase == ui::Pointer::Phase::Press) form_.set_focus(std::nullopt);
        if (!form_.handle(*pointer, screen)) view_->handle_pointer(*pointer, screen);
    }
}

void GameScreen::handle_command(const ui::Command& command, const ui::Screen& screen) {
    const Reach reach = command.repeated ? Reach::ThisGame : Reach::AnyGame;
    if (command.action == Action::Undo) return static_cast<void>(show(session_.undo(reach)));
    if (command.action == Action::Redo && session_.can_redo()) return act(&Session::redo, reach);

    // The board is the stop after the last button, and Back leads to it.
    const bool is_over = session_.is_over();
    const bool leaves_panel = command.action == Action::Back ||
                              (command.action == Action::NextControl && form_.focus() == form_.size() - 1);
    if (form_.focus() && leaves_panel && !is_over) return form_.set_focus(std::nullopt);

    const bool is_arrow = ui::direction_of(command.action).has_value();
    if (is_over && (is_arrow || command.action == Action::Accept) && context_.now < ending_until_) return;
    if (is_over && is_arrow && !form_.focus()) return form_.focus_on_primary();
    if (board_has_focus() && view_->handle_command(command)) return;
    if (!form_.handle(command, screen)) context_.request = command.action;
}

bool GameScreen::show(const std::optional<Change>& change) {
    if (!change) return false;
    const bool is_over = session_.is_over();
    if (std::exchange(was_over_, is_over) != is_over || change->type == Change::Type::Opened)
        form_.set_focus(std::nullopt);
    hint_wanted_ = false;
    context_.needs_layout = true;
    context_.sounds_to_come.clear();
    consult_advisor();
    view_->show(*change);
    announce(*change);
    return true;
}

/// Gives the sounds, messages and confetti that every game has.
void GameScreen::announce(const Change& change) {
    using Type = Change::Type;
    if (change.type == Type::WentBack) context_.say(tr("Back to your earlier game"));
    if (change.type == Type::WentForward) context_.say(tr("On to your later game"));
    if (change.type != Type::Moved) {
        view_->end_effects();
        if (change.type != Type::Opened)
            return context_.sound(change.type == Type::WentForward ? "redo" : "undo");
        if (const std::string lesson = lesson_of(session_); !lesson.empty()) context_.say(lesson);
        return context_.sound("deal");
    }
    if (session_.game().status() == Status::Playing && !session_.is_over()) return;
    ending_until_ = context_.now + std::chrono::seconds(1);
    if (change.new_best) context_.say(tr("New best"));
    const bool triumph = change.new_best || session_.is_won() || session_.has_beaten_par();
    context_.sounds_to_come.emplace(view_->settles_at(), triumph ? "cleared" : "over");
    if (triumph) view_->celebrate();
}

void GameScreen::consult_advisor() {
    if (advisor_->is_optional() && !(context_.settings().coach && context_.advisors_started))
        return advisor_->rest();
    advisor_->follow(session_.game(), session_.goals());
    advisor_->take_news();
    if (const std::optional<int> par = advisor_->par()) session_.note_par(*par, advisor_->star_marks());
}

void GameScreen::update() {
    view_->update();
    if (!hint_wanted_ || !advisor_->has_hint()) return;
    hint_wanted_ = false;
    session_.note_help();
    // The board takes the focus, so that Space plays the hint.
    form_.set_focus(std::nullopt);
    context_.sound("select");
    view_->show_hint();
    context_.needs_layout = true;
}

void GameScreen::covered() {
    view_->pause();
    view_->covered();
    view_->end_effects();
    hint_wanted_ = false;
    form_.forget_pointer();
    form_.set_focus(std::nullopt);
}

void GameScreen::add_time(ui::Time time) {
    if (!view_->is_paused()) session_.add_time(time);
}

ui::Time GameScreen::next_clock_tick() const {
    constexpr ui::Time kSecond{1000};
    const bool on_show = entry_.type.facts.measure == Measure::Seconds || context_.settings().shows_clock;
    if (!on_show || !session_.is_on_the_clock() || view_->is_paused()) return ui::kNever;
    return context_.now + kSecond - ui::Time(session_.info().milliseconds) % kSecond;
}

ui::Button GameScreen::hint_button() {
    return {.label = tr("Hint"),
            .shortcut = Action::Hint,
            .press = [this] { hint_wanted_ = true; },
            .enabled = context_.settings().coach && session_.game().status() == Status::Playing,
            .primary = true};
}

ui::Button GameScreen::restart_button() {
    return {session_.is_over() ? tr("Try again") : tr("Restart"), Action::Restart,
            [this] { act(&Session::restart); }, session_.game().move_count() > 0};
}

ui::Button GameScreen::next_game_button() {
    const std::optional<LevelPlace> place = session_.level_place();
    const std::optional<LevelPlace> next = place ? level_after(entry_.type.chapters(), *place) : std::nullopt;
    if (next && session_.is_won()) {
        return {
            .label = tr("Next"),
            .shortcut = Action::NewGame,
            .press = [this, next] { act(&Session::play_level, level_at(entry_.type.chapters(), *next).id); },
            .primary = true};
    }
    return {.label = tr("New game"),
            .shortcut = Action::NewGame,
            .press = [this] { act(&Session::deal_another); },
            .primary = session_.is_over() && !place};
}

/// Each button keeps its place when the game ends, so that a second press does what the first did.
Buttons GameScreen::buttons() {
    const auto for_menu = [this](std::string label, Action action) {
        return ui::Button{std::move(label), action, [this, action] { context_.request = action; }};
    };
    Buttons all;
    if (entry_.type.facts.has_undo) {
        all = {{tr("Undo"), Action::Undo, [this] { show(session_.undo()); }, session_.can_undo()},
               {tr("Redo"), Action::Redo, [this] { show(session_.redo()); }, session_.can_redo()}};
        if (session_.is_over()) all.back() = for_menu(tr("More…"), Action::Games);
    }
    all.insert(all.end(), {restart_button(), next_game_button(), for_menu(tr("Choose…"), Action::ChooseGame),
                           for_menu(tr("Menu"), Action::Back)});
    view_->adjust_buttons(all);
    return all;
}

void GameScreen::lay_out(const ui::Screen& screen) {
    const Buttons tools = view_->tools();
    const Buttons others = buttons();
    layout_ = lay_out_play({.card_in = [&](ui::Rect area) { return view_->grid_in(area, screen).card(); },
                            .has_tools = !tools.empty(),
                            .button_count = static_cast<int>(others.size()),
                            .details_units = entry_.details_units},
                           screen);
    form_.clear();
    for (std::size_t index = 0; index < tools.size(); ++index) {
        if (!session_.is_over()) {
            form_.add(layout_.tools.at(index), tools[index]);
        } else if (!layout_.tools.at(index).overlaps(layout_.summary) &&
                   std::ranges::count(others, tools[index].shortcut, &ui::Button::shortcut) == 0) {
            form_.add(layout_.tools.at(index), ui::Button{.label = tools[index].label, .enabled = false});
        }
    }
    for (std::size_t index = 0; const ui::Button& button : others)
        form_.add(layout_.buttons.at(index++), button);
    view_->set_grid(view_->grid_in(layout_.board, screen));
    view_->lay_out(layout_, form_, screen);
}

void GameScreen::draw(ui::Painter& painter, const ui::Screen& screen) {
    view_->draw(painter, screen);
    view_->draw_effects(painter, screen);
    draw_game_panel(painter, screen, layout_, context_, session_, *view_);
    form_.draw(painter, screen);
}

}  // namespace fruitdrop
