#include "shell/pages/progress_page.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "engine/results.hpp"
#include "shell/art/panel.hpp"
#include "shell/art/score_format.hpp"
#include "shell/art/streak_art.hpp"
#include "shell/pages/scores_page.hpp"
#include "shell/pages/tabs.hpp"
#include "shell/pages/unlock_cards.hpp"
#include "shell/screen/game_screen.hpp"
#include "ui/chart.hpp"

namespace fruitdrop {

ProgressPage::ProgressPage(AppContext& context)
    : Page(context, tr("Progress"), {1100, 640}), shelf_(context.assets), unlocks_(unlocks_of(context)) {
    reader_.ask(context.profile.store(), wake_the_loop);
}

void ProgressPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    Page::handle(input, viewport);
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    for (std::size_t index = 0; const ui::Control& control : controls()) {
        if (pointer != nullptr ? control.rect.contains(pointer->at) : index++ == form().focus())
            shelf_.point_out(control);
    }
}

void ProgressPage::update() {
    if (const std::optional<Deeds> deeds = reader_.take()) show(*deeds);
    shelf_.reveal(revealed_.at(context().now));
}

void ProgressPage::show(const Deeds& deeds) {
    constexpr int kChartedAgainstPar = 60;
    revealed_.move_to(1, context().now, context().paced(ui::Time(700)));
    results_ = context().profile.store().read(store::results_against_par, context().games.front().type.name,
                                              kChartedAgainstPar);
    days_ = deeds.days;
    shelf_.set_medals(medals_of(context(), deeds));
    unlocks_ = unlocks_of(context(), deeds.levels);
    lines_ = {journey_line(deeds)};
    for (const GameEntry& entry : context().games) {
        if (!entry.type.facts.is_tool()) lines_.push_back(line_of(entry, deeds));
    }
    context().needs_layout = true;
}

ProgressPage::GameLine ProgressPage::journey_line(const Deeds& deeds) const {
    const Journey::Totals totals = Journey(context().games.front().type.chapters(), deeds.levels).totals();
    std::string solved = tr("{} of {} solved", totals.solved, totals.levels);
    if (totals.extras_solved > 0) solved += " · " + tr("{} in the Pantry", totals.extras_solved);
    return {tr("Journey"), tr_count("{} star", "{} stars", totals.stars), solved};
}

/// Scores compare only within a table, so the line gives the best of the table that is played most. Own
/// boards and assisted games count only for a player who has no other results.
ProgressPage::GameLine ProgressPage::line_of(const GameEntry& entry, const Deeds& deeds) const {
    int finished = 0;
    std::tuple<bool, int, store::Table> favourite;
    for (const auto& [table, tally] : deeds.tallies) {
        if (table.game != entry.type.name) continue;
        finished += tally.finished;
        favourite = std::max(favourite, {!table.own && !table.assisted, tally.finished, table});
    }
    const store::Table& table = std::get<store::Table>(favourite);
    const Measure measure = entry.type.facts.measure;
    const std::optional<store::Standing> best =
        context().profile.store().read(store::first_standing, table, best_first(measure), 0);
    GameLine line{tr(entry.type.facts.title), tr_count("{} game", "{} games", finished), tr("No best yet")};
    if (best) line.detail = tr("Best: {}", standing_text(measure, *best)) + " · " + entry.describe(table);
    return line;
}

void ProgressPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const std::vector<Medal>& medals = shelf_.medals();
    const auto won = std::ranges::count_if(medals, &Medal::is_won);
    const std::string count_won = medals.empty() ? "" : fmt::format(" {}/{}", won, medals.size());
    add_row(
        tab_buttons(
            {{"medals", tr("Medals") + count_won}, {"unlocks", tr("Unlocks")}, {"records", tr("Records")}},
            tab_),
        body.cut_top(viewport.px(ui::kTabHeight), gap(viewport)), viewport);

    room_ = body;
    if (tab_ == "medals") shelf_.lay_out(form(), body, viewport);
    if (tab_ == "unlocks") {
        // The cell after the last card holds a note.
        const int count = static_cast<int>(unlocks_.size());
        const int columns = viewport.is_tall() ? 2 : 3;
        const ui::Extent grid{columns, count / columns + 1};
        add_grid(unlock_cards(context(), unlocks_), body, grid, gap(viewport));
        room_ = body.cell(count, grid, gap(viewport));
    }
    add_to_header({"scores", tr("Scores"), ui::Action::Scores,
                   [this] { context().show<ScoresPage>(context().main_screen()); }},
                  viewport);
}

void ProgressPage::draw_chart(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const {
    constexpr int kPar = 100;
    constexpr int kFewestPlaces = 20;
    constexpr int kAveraged = 10;
    const ui::Palette& palette = viewport.palette();
    const ui::TextStyle caption{viewport.px(ui::kSmallText), palette.muted};
    if (results_.empty()) {
        return ui::draw_note(
            painter, viewport, card,
            tr("Finish a game without hints, and it is charted here against the solver's par."),
            {viewport.px(ui::kBodyText), palette.muted, ui::Align::Centre});
    }
    std::vector<int> shares;
    shares.reserve(results_.size());
    for (const store::ResultAgainstPar& result : results_)
        shares.push_back(std::max(0, ui::nearest(1.0 * kPar * result.score / result.par)));
    const int count = static_cast<int>(shares.size());
    const int averaged = std::min(count, kAveraged);
    const int lately = ui::nearest(std::accumulate(shares.end() - averaged, shares.end(), 0.0) / averaged);

    ui::Rect box = open_card(painter, viewport, card);
    draw_both_ends(painter, box.cut_top(viewport.px(20), viewport.px(ui::kGap)),
                   tr("Your score, in % of par"), caption, tr("Lately {}%", lately),
                   {caption.size, palette.highlight});
    painter.text(results_.front().played_on + " – " + results_.back().played_on,
                 box.cut_bottom(viewport.px(ui::kCaptionLine), viewport.px(ui::kTinyGap)),
                 {viewport.px(ui::kCaptionText), palette.muted, ui::Align::Centre});
    ui::draw_bar_chart(painter, viewport, box, shares, std::max(kFewestPlaces, count),
                       static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin()), kPar);
}

void ProgressPage::draw_days(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card) const {
    const Date today = context().profile.today();
    ui::Rect box = open_card(painter, viewport, card);
    const ui::TextStyle caption{viewport.px(ui::kSmallText), viewport.palette().muted};
    draw_both_ends(painter, box.cut_top(viewport.px(20)), tr("Daily board"), caption,
                   tr("Best: {}", longest_streak(days_)), caption);
    draw_week(painter, viewport, context().assets,
              box.cut_bottom(viewport.px(44, 62), viewport.px(ui::kTinyGap)), days_, today);
    draw_streak(painter, viewport, context().assets, box, streak(days_, today));
}

void ProgressPage::draw_records(ui::Painter& painter, const ui::Viewport& viewport) const {
    if (lines_.empty()) return;
    const ui::Palette& palette = viewport.palette();
    ui::Rect rest = room_;
    ui::Rect top = rest.cut_top(std::min(rest.h * 2 / 5, viewport.px(260)), gap(viewport));
    const int days_width = rest.column(0, viewport.is_tall() ? 2 : 3, gap(viewport)).w;
    draw_days(painter, viewport, top.cut_right(days_width, gap(viewport)));
    draw_chart(painter, viewport, top);

    constexpr int kColumns = 2;
    const int rows = (static_cast<int>(lines_.size()) + kColumns - 1) / kColumns;
    for (int index = 0; const GameLine& line : lines_) {
        const ui::Rect card = rest.cell(index++, {kColumns, rows}, viewport.px(ui::kCellGap));
        ui::draw_card(painter, viewport, card);
        ui::Rect box = card.inset(viewport.px(ui::kCardSides), card.h / 9);
        draw_both_ends(painter, box.cut_top(box.h * 11 / 20), line.title, {viewport.px(16, 21), palette.text},
                       line.count, {viewport.px(ui::kNoteText), palette.highlight});
        ui::draw_paragraph(painter, box, line.detail, {viewport.px(ui::kSmallText), palette.muted});
        painter.caption([&] { return fmt::format("{}: {}, {}", line.title, line.count, line.detail); }, card);
    }
}

void ProgressPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    if (tab_ == "medals") shelf_.draw(painter, viewport);
    if (tab_ == "records") draw_records(painter, viewport);
    if (tab_ != "unlocks") return;
    ui::draw_paragraph(painter, room_.inset(gap(viewport)),
                       tr("Stars from the Journey open these for good. Hollow stars do not count."),
                       {viewport.px(ui::kBodyText), viewport.palette().muted, ui::Align::Centre});
}

}  // namespace fruitdrop
