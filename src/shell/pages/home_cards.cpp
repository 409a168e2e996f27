#include "shell/pages/home_cards.hpp"

#include "shell/art/picture_card.hpp"
#include "shell/art/score_format.hpp"
#include "shell/art/streak_art.hpp"
#include "shell/pages/daily_page.hpp"
#include "shell/pages/games_page.hpp"
#include "shell/pages/journey_page.hpp"
#include "shell/pages/navigation.hpp"
#include "shell/pages/presets_page.hpp"
#include "shell/screen/attempt_words.hpp"
#include "store/game_queries.hpp"
#include "store/queries.hpp"

namespace fruitdrop {
namespace {

ui::Button continue_card(AppContext& context) {
    GameScreen& shown = context.screens.game();
    const Session& session = shown.session();
    const std::string detail =
        attempt_title(session.type(), session.game(), session.info()) + " · " +
        (session.is_over() ? tr("Finished")
                           : attempt_progress(session.type(), session.game(), session.info()));
    return card_button("continue",
                       {session.is_over() ? tr("Your result") : tr("Continue"), detail,
                        shown.entry().thumbnail_of(context, session.game())},
                       std::nullopt, [&context] { context.screens.pop_all(); });
}

void draw_journey_progress(ui::Painter& painter, const ui::Viewport& viewport, const Assets& assets,
                           ui::Rect box, const Journey::Totals& totals) {
    const ui::Palette& palette = viewport.palette();
    ui::Rect pill = box.inset(viewport.px(6, 14)).cut_bottom(viewport.px(24, 34));
    pill = pill.cut_left(std::min(pill.w, viewport.px(280)));
    painter.pill(pill, palette.card);
    pill = pill.inset(pill.h / 2, 0);
    painter.text(std::to_string(totals.stars), pill.cut_right(viewport.px(28, 34), viewport.px(ui::kTinyGap)),
                 {viewport.px(ui::kNoteText), palette.text});
    draw_icon(painter, assets, "star", pill.cut_right(pill.h * 2 / 3, viewport.px(ui::kGap)), palette.gold);
    ui::draw_bar(painter, pill.centred({pill.w, viewport.px(ui::kBarHeight)}),
                 1.0 * totals.solved / std::max(1, totals.levels), palette.track, palette.highlight);
    painter.caption([&] { return tr_count("{} star", "{} stars", totals.stars); }, box);
}

ui::Button journey_card(AppContext& context) {
    const std::span<const Chapter> chapters = context.games.front().type.chapters();
    const Journey journey(chapters, context.profile.store().read(store::solved_levels));
    const LevelPlace next = journey.next();
    const auto picture = [&context, place = chapters[next.chapter].place, totals = journey.totals()](
                             ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const int rim = viewport.px(ui::kRim);
        box = box.inset(rim, 0);
        box.cut_top(rim);
        if (const ui::Image* painting =
                context.place_picture.get(painter, place, {box.w, box.h}, viewport.px(ui::kCardRadius) - rim))
            painter.image(*painting, box.corner());
        draw_journey_progress(painter, viewport, context.assets, box, totals);
    };
    return card_button("journey",
                       {.title = tr("Journey"),
                        .detail = level_whereabouts(chapters, next),
                        .picture = picture,
                        .is_filled = true},
                       ui::Action::Levels,
                       [&context] { context.show<JourneyPage>(JourneyPage::Start::NextLevel); });
}

ui::Button daily_card(AppContext& context) {
    const GameEntry& entry = context.games.front();
    const Date today = context.profile.today();
    const store::DailyResults results = context.profile.store().read(store::daily_results, entry.type.name);
    const auto picture = [&context, results, today,
                          board = entry.picture(context, *entry.type.deal({}, daily_seed(today)))](
                             ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        const int margin = viewport.px(4, 12);
        draw_week(painter, viewport, context.assets,
                  box.cut_bottom(viewport.px(22, 54), viewport.px(ui::kTinyGap)).inset(margin, 0), results,
                  today);
        board(painter, viewport, box.cut_right(std::min(box.h, box.w * 11 / 20)));
        box.cut_left(margin);
        draw_streak(painter, viewport, context.assets, box, streak(results, today));
    };
    const auto result = results.find(date_text(today));
    const bool is_begun = std::ranges::any_of(
        context.profile.store().read(store::unfinished_tries, entry.type.name, date_text(today), 0),
        &store::SavedGame::is_in_progress);
    std::string detail = is_begun ? tr("In progress") : tr("Not played yet");
    if (result != results.end() && result->second.has_score)
        detail = tr("Today: {}", daily_score_text(entry.type.facts.measure, result->second));
    if (result != results.end() && !result->second.has_score && !is_begun)
        detail = tr("Today's puzzle is won");
    return card_button("daily-board", {tr("Daily board and puzzle"), detail, picture}, ui::Action::Daily,
                       [&context] { context.show<DailyPage>(context.main_screen()); });
}

ui::Button free_play_card(AppContext& context) {
    const GameEntry& entry = context.games.front();
    const std::optional<int> best =
        context.profile.store().read(store::best_score, entry.type.deal({}, 1)->table());
    const std::string detail = best ? tr("Best on Normal: {}", *best) : tr("Classic boards, or make a level");
    return card_button("free-play", {tr("Free play"), detail, entry.sample_of(context, {})},
                       ui::Action::ChooseGame,
                       [&context] { context.show<PresetsPage>(context.main_screen()); });
}

ui::Button more_games_card(AppContext& context) {
    const std::vector<const GameEntry*> games = smaller_games(context);
    // There is room for only two samples, and the first and the third games look least alike.
    std::vector<ui::Picture> samples;
    for (std::size_t index = 0; index < games.size() && samples.size() < 2; index += 2)
        samples.push_back(games[index]->sample_of(context, {}));
    const auto picture = [samples](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        for (int index = 0; const ui::Picture& sample : samples)
            sample(painter, viewport, box.column(index++, static_cast<int>(samples.size())));
    };
    const std::string detail = games.empty() ? "" : tr("{} and others", tr(games.front()->type.facts.title));
    return card_button("more-games", {tr("More games"), detail, picture}, ui::Action::Games,
                       [&context] { context.show<GamesPage>(); });
}

}  // namespace

Buttons home_cards(AppContext& context) {
    Buttons cards{continue_card(context), journey_card(context), daily_card(context),
                  free_play_card(context)};
    for (const GameEntry& entry : context.games) {
        if (entry.mode)
            cards.push_back(card_button(entry.type.name, entry.mode->card(context), entry.mode->key,
                                        [&] { play_mode(context, entry); }));
    }
    cards.push_back(more_games_card(context));
    return cards;
}

}  // namespace fruitdrop
