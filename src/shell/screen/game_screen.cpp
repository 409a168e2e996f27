#include "shell/screen/game_screen.hpp"

#include "engine/help.hpp"
#include "shell/screen/feat_news.hpp"
#include "shell/screen/panel_drawing.hpp"
#include "shell/screen/question_page.hpp"
#include "shell/screen/usual_panel.hpp"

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
    if (command.action == Action::Redo && session_.can_redo() && view_->pace() != Pace::Running)
        return change_game(&Session::redo, reach);

    // The focus moves on to the board after the last button, and Back also leads to the board.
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
    update_advisor();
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

void GameScreen::update_advisor() {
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
    if (hints_wanted_ > 0 && advisor_->has_hint()) show_wanted_hints();
    describe_panel();
}

void GameScreen::describe_panel() {
    panel_ = view_->panel();
    finish_panel(panel_, *this);
}

std::string GameScreen::window_caption() const {
    return &entry_ == &context_.games.front() ? std::to_string(session_.game().count())
                                              : tr(entry_.type.facts.title);
}

void GameScreen::show_wanted_hints() {
    // The board takes the focus, so that Space plays the hint.
    form_.set_focus(std::nullopt);
    context_.sound("select");
    for (; hints_wanted_ > 0; --hints_wanted_) view_->show_hint();
    context_.needs_layout = true;
}

void GameScreen::covered() {
    view_->pause(/*is_covered=*/true);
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
    if (view_->pace() != Pace::Paused) session_.add_time(std::min(time, longest_gap));
}

bool GameScreen::is_hidden() const {
    return entry_.type.facts.measure == Measure::Seconds && session_.is_on_the_clock() && !context_.has_focus;
}

ui::Time GameScreen::next_clock_tick() const {
    constexpr ui::Time kSecond{1000};
    const bool ticks = entry_.type.facts.measure == Measure::Seconds || context_.settings().shows_clock;
    if (!ticks || !session_.is_on_the_clock() || view_->pace() == Pace::Paused) return ui::kNever;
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
    describe_panel();
    const Buttons& tools = panel_.tools;
    layout_ = lay_out_play({.card_in = [&](ui::Rect area) { return view_->place_in(area, viewport).room; },
                            .has_tools = !tools.empty(),
                            .button_count = static_cast<int>(panel_.buttons.size()),
                            .details_units = entry_.details_units,
                            .has_stars = panel_.score.stars.has_value()},
                           viewport);
    form_.clear();
    for (std::size_t index = 0; index < tools.size(); ++index) {
        const ui::Rect place =
            tools.size() == 1 ? layout_.tools[0].joined(layout_.tools[1]) : layout_.tools.at(index);
        if (!panel_.summary) {
            form_.add(place, tools[index]);
        } else if (!place.overlaps(layout_.summary) &&
                   std::ranges::count(panel_.buttons, tools[index].shortcut, &ui::Button::shortcut) == 0) {
            form_.add(place,
                      ui::Button{.id = tools[index].id, .label = tools[index].label, .enabled = false});
        }
    }
    for (std::size_t index = 0; const ui::Button& button : panel_.buttons)
        form_.add(layout_.buttons.at(index++), button);
    const int keys = panel_.summary ? 0 : static_cast<int>(panel_.keypad.size());
    for (int index = 0; index < keys; ++index)
        form_.add(layout_.details.cell(index, {(keys + 1) / 2, std::min(keys, 2)}, viewport.px(3, 6)),
                  panel_.keypad.begin()[index]);
    view_->set_place(view_->place_in(layout_.board, viewport));
    view_->lay_out(viewport);
    // The panel may depend on the layout: it shows a group's label if the board has no room for that.
    describe_panel();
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
        if (!panel_.over_board.words.empty()) panel_.over_board.picture(painter, viewport, view_->room());
    }
    draw_panel(painter, viewport, context_, layout_, panel_);
    form_.draw(painter, viewport);
}

}  // namespace fruitdrop
