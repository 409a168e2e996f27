#include "shell/screen/game_screen.hpp"

#include "engine/help.hpp"
#include "shell/screen/game_buttons.hpp"
#include "shell/screen/question_page.hpp"
#include "shell/screen/usual_panel.hpp"

namespace fruitdrop {

using ui::Action;

namespace {

constexpr ui::Time kStrayKey{1000};

/// Help in a level is given without a question, so what it costs is said beforehand and again afterwards.
std::string cost_of_help(const Session& session) {
    const bool has_cost = session.is_level() && !session.is_over() && !session.has_asked_for_help();
    return has_cost ? tr("Help makes this try's stars hollow. A later try fills them.") : "";
}

}  // namespace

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
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    if (pointer == nullptr || pointer->phase == ui::Pointer::Phase::Press)
        is_played_by_keys_ = pointer == nullptr;
    if (const auto* command = std::get_if<ui::Command>(&input)) handle_command(*command, viewport);
    if (const auto* digit = std::get_if<ui::Digit>(&input); digit != nullptr && !session_.is_over())
        view_->handle_digit(*digit);
    if (pointer != nullptr) {
        constexpr ui::Time kStrayClick{500};
        const bool is_press = pointer->phase == ui::Pointer::Phase::Press;
        if (is_press && ending_ && context_.now < ended_at_ + kStrayClick &&
            layout_.ending.contains(pointer->at))
            return;
        if (is_press) form_.set_focus(std::nullopt);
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
    if (ending_ && is_board_key && context_.now < ended_at_ + kStrayKey) return;
    if (is_board_key && !form_.focus() && !panel_.choice.cards.empty()) return form_.set_focus(0);
    if (is_over && is_board_key && !form_.focus()) {
        // The key hurries the ending card, whose buttons may not be there yet.
        view_->hurry();
        if (!ending_card_.is_up()) ending_card_.skip();
        lay_out(viewport);
        return form_.focus_on_primary();
    }
    if (board_has_focus() && view_->handle_command(command)) return;
    if (form_.handle(command, viewport)) return;
    // A press changes the panel, so the button is copied first.
    const ui::Button* button = panel_.button_for(command.action);
    if (button == nullptr) {
        context_.request = command.action;
    } else if (button->enabled) {
        std::function(button->press)();
    }
}

bool GameScreen::show(const std::optional<Change>& change) {
    if (!change) return false;
    const bool is_over = session_.is_over();
    if (std::exchange(was_over_, is_over) != is_over || change->type == Change::Type::Opened)
        form_.set_focus(std::nullopt);
    hints_wanted_ = 0;
    context_.needs_layout = true;
    context_.sounds_to_come.clear();
    ending_.reset();
    panel_.choice = {};
    ending_card_.skip();
    is_new_best_ = change->new_best;
    if (!change->is_within_game()) daily_read_at_.reset();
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
    view_->show_ending(change);
    rewards_.game_ended();
}

void GameScreen::read_ending() {
    ending_ = view_->ending();
    if (ending_) ending_->is_new_best = is_new_best_;
}

void GameScreen::start_ending(ui::Time settled, bool triumph) {
    read_ending();
    if (!ending_) return context_.sound("over");
    ended_at_ = context_.now;
    const ui::Time landed = ending_card_.start(*ending_, settled, triumph);
    const bool is_perfect = ending_->stars == kMostStars || (!ending_->stars && session_.is_won());
    const Celebration size = is_perfect ? Celebration::Grand : Celebration::Usual;
    if (triumph || ending_->stars > 1)
        view_->celebrate(triumph ? size : Celebration::Small, landed - context_.now);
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
    if (!session_.info().daily.empty() &&
        std::exchange(daily_read_at_, context_.profile.store().revision()) != daily_read_at_)
        daily_ = read_daily_record(*this, session_.game().origin().variant);
    rewards_.update(/*must_wait=*/ending_card_.next_change() != ui::kNever);
    if (hints_wanted_ > 0 && advisor_->has_hint()) show_wanted_hints();
    context_.needs_layout |= ending_ && !panel_.ending && ending_card_.is_up();
    describe_panel();
    // Someone without a pointer must see what Space would press, once it no longer counts as a stray key.
    const bool is_card_ready = panel_.ending && !context_.needs_layout &&
                               ending_card_.next_change() == ui::kNever &&
                               context_.now >= ended_at_ + kStrayKey;
    if (is_card_ready && is_played_by_keys_ && session_.is_over() && !form_.focus()) form_.focus_on_primary();
}

void GameScreen::describe_panel() {
    panel_ = view_->panel();
    finish_panel(panel_, *this);
    if (!session_.info().daily.empty()) dress_as_daily(panel_, *this, daily_);
    if (std::string cost = cost_of_help(session_); !cost.empty() && form_.is_aimed_at("hint"))
        panel_.note = {std::move(cost), Tone::Highlight};
    if (ending_card_.is_up()) panel_.ending = ending_;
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
    rewards_.covered();
    view_->end_effects();
    ending_card_.skip();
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
        if (const std::string cost = cost_of_help(session_); !cost.empty()) context_.say(cost);
        session_.note_help();
        give();
    };
    help_costs_a_best(context_.profile, entry_.type, session_.attempt())
        ? ask_before_help(context_, key, help)
        : help();
}

ui::Button GameScreen::hint_button(const std::string& next_step) {
    const auto ask = [this] {
        with_help(Action::Hint, [this] { hints_wanted_ = std::min(2, hints_wanted_ + 1); });
    };
    return as_tool({.id = "hint",
                    .label = next_step.empty() ? tr("Hint") : next_step,
                    .shortcut = Action::Hint,
                    .press = ask,
                    .enabled = context_.settings().coach && session_.game().status() == Status::Playing &&
                               !session_.is_over(),
                    .primary = !next_step.empty()},
                   context_, "hint");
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

}  // namespace fruitdrop
