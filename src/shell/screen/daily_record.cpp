#include "shell/screen/daily_record.hpp"

#include "engine/results.hpp"
#include "shell/art/score_format.hpp"
#include "shell/art/streak_art.hpp"
#include "shell/screen/game_screen.hpp"

namespace fruitdrop {
namespace {

Card streak_card(const AppContext& context, const store::DailyResults& days) {
    const Date today = context.profile.today();
    const int count = streak(days, today);
    const auto picture = [&context, &days, today, count](ui::Painter& painter, const ui::Viewport& viewport,
                                                         ui::Rect area) {
        ui::Rect box = open_card(painter, viewport, area.at_most({area.w, viewport.px(110, 170)}));
        const ui::Rect week = viewport.is_tall() ? box.cut_right(box.w * 3 / 5, viewport.px(ui::kGap))
                                                 : box.cut_bottom(viewport.px(20, 30), viewport.px(ui::kGap));
        draw_week(painter, viewport, context.assets, week, days, today);
        draw_streak(painter, viewport, context.assets, box, count);
    };
    return {.words = fmt::format("{} {}", count, tr_count("day in a row", "days in a row", count)),
            .picture = picture};
}

}  // namespace

DailyRecord read_daily_record(const GameScreen& screen, const Variant& variant) {
    const GameType& type = screen.entry().type;
    store::Store& store = screen.context().profile.store();
    store::Table table = screen.session().table();
    // A game with several daily boards has a score table for each, named by its variant.
    table.rules = std::ranges::any_of(type.options, &Option::chooses_daily)
                      ? variant_text(daily_variant(type, variant))
                      : type.deal({}, 1)->table().rules;
    return {store.read(store::daily_bests, table, best_first(type.facts.measure)),
            store.read(store::daily_results, type.name)};
}

void dress_as_daily(Panel& panel, const GameScreen& screen, const DailyRecord& record) {
    const Session& session = screen.session();
    const std::string& date = session.info().daily;
    panel.subtitle = panel.title + " · " + date;
    panel.title = screen.entry().daily_title(session.game().origin().variant);
    if (panel.note.words.empty()) panel.note = streak_card(screen.context(), record.days);
    // A target or a challenge to beat keeps its place.
    if (panel.score.best_caption != tr("YOUR BEST")) return;
    const auto best = record.bests.find(date);
    panel.score.best_caption =
        date == date_text(screen.context().profile.today()) ? tr("TODAY'S BEST") : tr("THE DAY'S BEST");
    panel.score.best =
        best == record.bests.end() ? "" : daily_score_text(session.type().facts.measure, best->second);
}

}  // namespace fruitdrop
