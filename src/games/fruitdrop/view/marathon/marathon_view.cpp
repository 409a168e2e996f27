#include "games/fruitdrop/view/marathon/marathon_view.hpp"

#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {

bool MarathonView::handle_command(const ui::Command& command) {
    if (!is_between_stages() || command.action != ui::Action::Accept)
        return PoppingView::handle_command(command);
    if (ending_card_.has_been_seen()) go_on();
    return true;
}

void MarathonView::press_on_ending() {
    if (ending_card_.has_been_seen()) is_between_stages() ? go_on() : ending_card_.toggle();
}

void MarathonView::show(const Change& change) {
    const bool starts_stage = change.type == Change::Type::Moved && !run().moves().back().cell;
    show_change(change, starts_stage ? Change::Type::Opened : change.type, run().report_of(change));
    if (starts_stage) context_.sound("deal");
    if (change.type == Change::Type::Opened && has_left_a_run())
        context_.say(tr("Your last run is kept. Go back takes you to it."));
    if (change.type == Change::Type::Moved && is_between_stages()) start_ending(0, /*triumph=*/true);
}

bool MarathonView::has_left_a_run() const {
    const std::span<const Attempt> attempts = session_.attempts();
    if (!run().is_untouched() || &attempts.back() != &session_.attempt() || attempts.size() < 2) return false;
    const Game& earlier = *attempts[attempts.size() - 2].game;
    return !earlier.is_untouched() && !earlier.is_over();
}

void MarathonView::show_ending(const Change& change) {
    start_ending(0, change.new_best);
    if (change.new_best) celebrate();
}

std::optional<Ending> MarathonView::ending() const {
    const MarathonRules::Position& position = run().position();
    if (!position.is_stage_over()) return std::nullopt;
    const int left = board_in_play().board.fruit_count();
    Ending ending{
        .heading = tr("Stage {} passed", position.stage),
        .score = run().count(),
        .lead = tr("Next target: {}", stage_target(position.stage + 1)),
        .largest = largest_group_of(run(), position.stage),
        .left_over = left > 0 ? tr_count("{} fruit left", "{} fruits left", left) : tr("Nothing left")};
    if (position.bonus() > 0) ending.news = tr("Bonus +{}", position.bonus());
    if (!run().is_over()) return ending;

    ending.heading = tr("The run ends at stage {}", position.stage);
    ending.lead = tr("{} short of the target", stage_target(position.stage) - run().count());
    ending.largest = largest_group_of(run());
    if (!ending_card_.is_new_best())
        ending.advice = tr(
            "Points from early stages carry over, so build big groups from the start, and leave few fruit.");
    return ending;
}

void MarathonView::add_buttons(Panel& panel) {
    panel.tools = {{.id = "next-stage",
                    .label = tr("Next stage"),
                    .shortcut = ui::Action::Accept,
                    .press = [this] { go_on(); },
                    .enabled = is_between_stages(),
                    .primary = true}};
    if (run().is_over()) panel.tools = {request_button(context_, "share", tr("Share"), ui::Action::Copy)};
    Buttons& buttons = panel.buttons;
    panel.replace_button("choose", request_button(context_, "scores", tr("Scores"), ui::Action::Scores));
    const auto last_row = buttons.end() - 2;
    buttons.insert(last_row, {request_button(context_, "daily-board", tr("Daily board"), ui::Action::Daily),
                              request_button(context_, "help", tr("Help"), ui::Action::Help)});
    // The keys that lead to the next level in the Journey must not abandon a run here.
    for (ui::Button& button : buttons) {
        if (button.shortcut == ui::Action::Restart) button.enabled = run().is_over();
        if (button.shortcut == ui::Action::NewGame) button.enabled = !is_between_stages();
    }
    if (has_left_a_run())
        panel.replace_button("restart",
                             request_button(context_, "go-back", tr("Go back"), ui::Action::PreviousGame));
}

void MarathonView::add_figures(ScoreCard& card) const {
    const int score = shown_score();
    const int number = run().position().stage;
    const int target = stage_target(number);
    const int earlier_target = number > 1 ? stage_target(number - 1) : 0;
    const int left = board_in_play().board.fruit_count();
    card.best = std::to_string(target);
    card.best_caption = tr("STAGE {} TARGET", number);
    card.share = 1.0 * (score - earlier_target) / (target - earlier_target);
    card.status = score >= target ? tr("Target reached") : tr("{} to go", target - score);
    card.note = clearing_bonus(left) > 0 ? tr("Bonus +{}", clearing_bonus(left))
                                         : tr_count("{} fruit left", "{} fruits left", left);
    if (clearing_bonus(left) > 0) card.note_tone = Tone::Good;
    if (run().is_over()) card.status = tr("Game over");
    add_group_label(card);
}

Panel MarathonView::panel() {
    Panel panel = PoppingView::panel();
    panel.subtitle = tr("Stage {}", run().position().stage) + " · " +
                     (session_.best_score() ? tr("Best run: stage {}", last_stage_of(*session_.best_score()))
                                            : tr("Bonus for fewer than ten left"));
    add_figures(panel.score);
    add_buttons(panel);
    return panel;
}

}  // namespace fruitdrop
