// The part of MarathonView that describes its panel.
#include "games/fruitdrop/view/marathon/boons_page.hpp"
#include "games/fruitdrop/view/marathon/marathon_view.hpp"
#include "games/fruitdrop/view/marathon/run_words.hpp"
#include "shell/screen/game_buttons.hpp"

namespace fruitdrop {

std::vector<Charm> MarathonView::charms(std::optional<int> first_stage) const {
    std::vector<Charm> charms;
    if (const Twist* twist = position().twist_at(position().stage))
        charms.push_back(charm_of(context_, *twist));
    for (const Boon* boon : position().boons)
        charms.push_back(charm_of(context_, *boon, position().has_spent(*boon)));
    if (run().move_count() == 0) return charms;
    const std::vector<Share>& shares = run().report(run().move_count() - 1).shares;
    for (Charm& charm : charms) {
        const auto share = std::ranges::find(shares, charm.id, &Share::id);
        const int of_last_pop = share == shares.end() ? 0 : share->points;
        if (const int points = first_stage ? earnings_of(run(), charm.id, *first_stage) : of_last_pop;
            points > 0)
            charm.figure = fmt::format("+{}", points);
    }
    return charms;
}

void MarathonView::add_buttons(Panel& panel) {
    const RunPhase phase = position().phase();
    if (is_between_stages() && phase != RunPhase::Choosing)
        panel.on_ending = {{.id = "next-stage",
                            .label = phase == RunPhase::Reprieve ? tr("Try again") : tr("Next stage"),
                            .shortcut = ui::Action::Accept,
                            .press = [this] { play({}); },
                            .primary = true}};
    if (phase == RunPhase::Victory)
        panel.on_ending.insert(
            panel.on_ending.begin(),
            {.id = "finish", .label = tr("Finish"), .press = [this] { play({.retires = true}); }});
    std::erase_if(panel.links, [](const ui::Button& link) { return link.id == "choose"; });
    // The keys that lead to the next level in the Journey must not abandon a run here.
    for (ui::Button& button : panel.menu) {
        if (button.shortcut == ui::Action::Restart) button.enabled = run().is_over();
        if (button.shortcut == ui::Action::NewGame) button.enabled = !is_between_stages();
    }
    if (has_left_a_run())
        panel.offers = {request_button(context_, "go-back", tr("Go back"), ui::Action::PreviousGame)};
    if (position().boons.empty()) return;
    const auto explain = [this] { context_.show<BoonsPage>(charms(/*first_stage=*/1)); };
    const ui::Button boons{
        .id = "boons", .label = tr("Boons"), .shortcut = ui::Action::Hint, .press = explain};
    panel.tools = {as_tool(boons, context_, "star")};
    panel.menu.push_back(boons);
}

void MarathonView::add_figures(ScoreCard& card) const {
    const int points = ui::nearest(points_.at(context_.now));
    const int target = position().target();
    const int from =
        position().is_plain && position().stage > 1 ? position().target_of(position().stage - 1) : 0;
    const int bonus = position().bonus_for(position().board.fruit_left());
    if (!position().is_plain) card.caption = tr("THIS STAGE");
    card.figure = std::to_string(points);
    card.best = std::to_string(target);
    card.best_caption = tr("TARGET");
    card.is_best_large = true;
    card.share = 1.0 * (points - from) / (target - from);
    card.note = points >= target ? tr("Target reached") : tr("{} to go", target - points);
    card.note_tone = points >= target ? Tone::Good : Tone::Plain;
    if (sweep_) return;
    if (bonus > 0) card.note += " · " + tr("Bonus +{}", bonus);
    add_group_label(card);
}

Card MarathonView::bonus_banner() const {
    const std::string words = tr("Bonus +{}", position().bonus_for(sweep_ ? sweep_->popped() : 0));
    return {
        .words = words,
        .picture = [words](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect board) {
            const ui::Rect top = board.cut_top(board.h / 2);
            painter.lettering(words, top.centre(), top, {top.w / 10, ui::kWhite, viewport.palette().gold});
        }};
}

void MarathonView::add_choice(Panel& panel) {
    const int next = position().stage + 1;
    const Twist* twist = position().twist_at(next);
    panel.choice.heading = choice_heading(
        tr("Choose a boon"),
        tr("Stage {} passed", position().stage) + " · " + tr("Next target: {}", position().target_of(next)),
        twist != nullptr ? std::optional(charm_of(context_, *twist)) : std::nullopt);
    for (const Boon* boon : position().offers()) {
        const Charm charm = charm_of(context_, *boon);
        const auto face = [charm](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
            draw_charm(painter, viewport, box, charm);
        };
        panel.choice.cards.push_back({.id = "take-" + charm.id,
                                      .label = charm.name + ": " + charm.sentence,
                                      .press = [this, boon] { take(*boon); },
                                      .face = face});
    }
}

Panel MarathonView::panel() {
    constexpr ui::Time kHop{300};
    Panel panel = PoppingView::panel();
    const std::string outlook = twist_outlook(position());
    panel.subtitle = panel.title + (outlook.empty() ? "" : " · ") + outlook;
    panel.title = stage_title(position());
    add_figures(panel.score);
    add_buttons(panel);
    if (is_sweeping() && context_.now >= sweep_->start()) panel.over_board = bonus_banner();
    if (!is_sweeping() && position().phase() == RunPhase::Choosing) add_choice(panel);

    // Once the board is empty, the boons take the place of its counts, and show what they added to the stage.
    const bool is_swept = sweep_ && !is_sweeping();
    Card held = charms_card(charms(is_swept ? std::optional(position().stage) : std::nullopt),
                            1 - ui::progress(context_.now, popped_at_, context_.paced(kHop)));
    (is_swept ? panel.details : panel.note) = held.words.empty() ? Card{} : std::move(held);
    if (run().is_untouched() && !position().is_plain && session_.info().daily.empty())
        panel.note = {
            .words =
                tr("Reach the target to win a boon. Big groups score most, and few leftovers earn a bonus.")};
    return panel;
}

}  // namespace fruitdrop
