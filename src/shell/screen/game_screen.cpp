#include "shell/screen/game_screen.hpp"

#include "engine/help.hpp"
#include "shell/screen/feat_news.hpp"
#include "shell/screen/game_buttons.hpp"
#include "shell/screen/game_panel.hpp"
#include "shell/screen/question_page.hpp"

namespace fruitdrop {

using ui::Action;

void ask_before_help(AppContext& context, Action key, std::function<void()> give, const std::string& lead) {
    context.show<QuestionPage>(Question{tr("Take help?"),
                                        lead + (lead.empty() ? "" : " ") +
                                            tr("After any help, this board can no longer set a best, and its "
                                               "stars are hollow. Results that you already "
                                               "have stay, and so does your streak."),
                                        tr("Show me"), key, std::move(give)});
}

GameScreen::GameScreen(AppContext& context, const GameEntry& entry, std::unique_ptr<Game> first)
    : context_(context),
      entry_(entry),
      session_(context.profile, entry.type, std::move(first)),
      advisor_(entry.type.facts.make_advisor(wake_the_loop)),
      was_over_(session_.is_over()) {
    view_ = entry.make_view(*this);
}

void GameScreen::handle(const ui::Input& input, const ui::Viewport& viewport) {
    if (const auto* command = std::get_if<ui::Command>(&input)) handle_command(*command, viewport);
    if (const auto* digit = std::get_if<ui::Digit>(&input); digit != nullptr && !session_.is_over())
        view_->handle_digit(*digit);
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) {
        if (pointer->phase == ui::Pointer::Phase::Press) form_.set_focus(std::nullopt);
        if (!form_.handle(*pointer, viewport)) view_->handle_pointer(*pointer, viewport);
    }
}

void GameScreen::handle_command(const ui::Command& command, const ui::Viewport& viewport) {
    const Reach reach = command.repeated ? Reach::ThisGame : Reach::AnyGame;
    if (command.action == Action::Undo) return undo(reach);
    if (command.action == Action::Redo && session_.can_redo() && !view_->is_running())
        return change_game(&Session::redo, reach);

    // The board is the stop after the last button, and Back leads to it.
    const bool is_over = session_.is_over();
    const bool leaves_panel = command.action == Action::Back ||
                              (command.action == Action::NextControl && form_.focus() == form_.size() - 1);
    if (form_.focus() && leaves_panel && !is_over) return form_.set_focus(std::nullopt);

    const bool is_board_key = ui::direction_of(command.action) || command.action == Action::Accept;
    if (is_over && is_board_key && context_.now < ending_until_) return;
    if (is_over && is_board_key && !form_.focus()) return form_.focus_on_primary();
    if (board_has_focus() && view_->handle_command(command)) return;
    if (!form_.handle(command, viewport)) context_.request = command.action;
}

bool GameScreen::show(const std::optional<Change>& change) {
    if (!change) return false;
    const bool is_over = session_.is_over();
    if (std::exchange(was_over_, is_over) != is_over || change->type == Change::Type::Opened)
        form_.set_focus(std::nullopt);
    hints_wanted_ = 0;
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
        if (change.type == Type::Opened) return context_.sound("deal");
        return context_.sound(change.type == Type::WentForward ? "redo" : "undo");
    }
    if (session_.game().status() == Status::Playing && !session_.is_over()) return;
    ending_until_ = context_.now + std::chrono::seconds(1);
    view_->show_ending(change);
    feats_unchecked_ = &entry_ == &context_.games.front() || entry_.mode;
}

void GameScreen::consult_advisor() {
    if (advisor_->is_optional() && !context_.advisors_started) return advisor_->rest();
    if (advisor_->is_optional() && !context_.settings().coach) {
        advisor_->stand_by(session_.game());
    } else {
        advisor_->follow(session_.game(), session_.level_info());
    }
    advisor_->poll_results();
    if (const std::optional<int> par = advisor_->par()) session_.note_par(*par, advisor_->star_marks());
}

void GameScreen::update() {
    view_->update();
    session_.note_on_screen();
    if (feats_unchecked_ && !context_.profile.store().is_writing()) {
        feats_unchecked_ = false;
        announce_new_feats(context_);
    }
    if (hints_wanted_ == 0 || !advisor_->has_hint()) return;
    // The board takes the focus, so that Space plays the hint.
    form_.set_focus(std::nullopt);
    context_.sound("select");
    for (; hints_wanted_ > 0; --hints_wanted_) view_->show_hint();
    context_.needs_layout = true;
}

void GameScreen::covered() {
    view_->pause();
    view_->covered();
    view_->end_effects();
    hints_wanted_ = 0;
    form_.forget_pointer();
    form_.set_focus(std::nullopt);
}

void GameScreen::add_time(ui::Time time) {
    // The window wakes each second in a timed game, and a player seldom sits still for long in any other. So
    // a longer gap means that the computer was asleep.
    const bool is_timed = entry_.type.facts.measure == Measure::Seconds;
    const ui::Time longest_gap = is_timed ? std::chrono::seconds(3) : std::chrono::minutes(5);
    if (!view_->is_paused()) session_.add_time(std::min(time, longest_gap));
}

bool GameScreen::is_hidden() const {
    return entry_.type.facts.measure == Measure::Seconds && session_.is_on_the_clock() && !context_.has_focus;
}

ui::Time GameScreen::next_clock_tick() const {
    constexpr ui::Time kSecond{1000};
    const bool ticks = entry_.type.facts.measure == Measure::Seconds || context_.settings().shows_clock;
    if (!ticks || !session_.is_on_the_clock() || view_->is_paused()) return ui::kNever;
    return context_.now + kSecond - ui::Time(session_.info().milliseconds) % kSecond;
}

void GameScreen::with_help(Action key, const std::function<void()>& give) {
    const auto help = [this, give] {
        if (session_.level() != nullptr && !session_.is_over() && !session_.has_asked_for_help())
            context_.say(tr("Help makes this try's stars hollow. A later try fills them."));
        session_.note_help();
        give();
    };
    help_costs_a_best(context_.profile, entry_.type, session_.attempt())
        ? ask_before_help(context_, key, help)
        : help();
}

ui::Button GameScreen::hint_button() {
    return {
        .id = "hint",
        .label = tr("Hint"),
        .shortcut = Action::Hint,
        .press =
            [this] { with_help(Action::Hint, [this] { hints_wanted_ = std::min(2, hints_wanted_ + 1); }); },
        .enabled =
            context_.settings().coach && session_.game().status() == Status::Playing && !session_.is_over(),
        .primary = true};
}

ui::Button GameScreen::rewind_button(const std::function<bool()>& can_rewind,
                                     const std::function<void()>& rewind) {
    const auto give = [this, can_rewind, rewind] {
        can_rewind() ? rewind() : context_.say(tr("No earlier position is known to be better"));
    };
    const bool may_tell = session_.has_asked_for_help();
    return {
        .id = "rewind",
        .label = tr("Rewind"),
        .shortcut = Action::Rewind,
        .press = [this, give] { with_help(Action::Rewind, give); },
        .enabled = context_.settings().coach && (may_tell ? can_rewind() : session_.game().move_count() > 0),
        .primary = may_tell};
}

void GameScreen::lay_out(const ui::Viewport& viewport) {
    const Buttons tools = view_->tools();
    const Buttons others = game_buttons(*this);
    layout_ = lay_out_play({.card_in = [&](ui::Rect area) { return view_->room_in(area, viewport); },
                            .has_tools = !tools.empty(),
                            .button_count = static_cast<int>(others.size()),
                            .details_units = entry_.details_units,
                            .has_stars = view_->has_stars()},
                           viewport);
    form_.clear();
    for (std::size_t index = 0; index < tools.size(); ++index) {
        const ui::Rect place =
            tools.size() == 1 ? layout_.tools[0].joined(layout_.tools[1]) : layout_.tools.at(index);
        if (!session_.is_over() || view_->has_own_ending()) {
            form_.add(place, tools[index]);
        } else if (!place.overlaps(layout_.summary) &&
                   std::ranges::count(others, tools[index].shortcut, &ui::Button::shortcut) == 0) {
            form_.add(place,
                      ui::Button{.id = tools[index].id, .label = tools[index].label, .enabled = false});
        }
    }
    for (std::size_t index = 0; const ui::Button& button : others)
        form_.add(layout_.buttons.at(index++), button);
    view_->set_grid(view_->grid_in(layout_.board, viewport));
    view_->lay_out(layout_, form_, viewport);
}

void GameScreen::draw(ui::Painter& painter, const ui::Viewport& viewport) {
    if (const std::optional<LevelPlace> place = session_.level_place()) {
        constexpr double kVeil = 0.8;
        context_.backdrop.draw(painter, entry_.type.chapters()[place->chapter].place, viewport.area(),
                               {.veil = ui::faded(viewport.palette().sky_top, kVeil)});
    }
    if (is_hidden()) {
        draw_hidden_board(painter, viewport, view_->grid().card());
    } else {
        view_->draw(painter, viewport);
        view_->draw_effects(painter, viewport);
        view_->draw_ending(painter, viewport);
    }
    draw_game_panel(painter, viewport, layout_, context_, session_, *view_);
    form_.draw(painter, viewport);
}

}  // namespace fruitdrop
