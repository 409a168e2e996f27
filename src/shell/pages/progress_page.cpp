#include "shell/pages/progress_page.hpp"

#include <algorithm>
#include <numeric>

#include "shell/pages/scores_page.hpp"
#include "store/queries.hpp"
#include "ui/chart.hpp"

namespace fruitdrop {
namespace {

constexpr int kChartedAgainstPar = 60;

}  // namespace

void ProgressPage::update() {
    if (!store_has_changed()) return;
    const GameType& type = context().games.front().type;
    store::Store& store = context().profile.store();
    results_ = store.read(store::results_against_par, type.name, kChartedAgainstPar);
    days_ = store.read(store::daily_results, type.name);
    feats_ = type.feats(store);
}

void ProgressPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    add_to_header(
        {tr("Scores"), ui::Action::Scores, [this] { context().show<ScoresPage>(context().main_screen()); }},
        screen);
    chart_card_ = body.cut_top(std::min(body.h * 2 / 5, screen.px(260)), gap(screen));
    days_card_ = chart_card_.cut_right(body.column(0, 3, gap(screen)).w, gap(screen));
    feats_box_ = body;
}

void ProgressPage::draw_chart(ui::Painter& painter, const ui::Screen& screen) const {
    constexpr int kPar = 100;
    constexpr int kFewestPlaces = 20;
    constexpr int kAveraged = 10;
    const ui::Palette& palette = screen.palette();
    const ui::TextStyle caption{screen.px(ui::kSmallText), palette.muted};
    if (results_.empty()) {
        return ui::draw_note(
            painter, screen, chart_card_,
            tr("Finish a game without hints, and it is charted here against the solver's par."),
            {screen.px(ui::kBodyText), palette.muted, ui::Align::Centre});
    }
    std::vector<int> shares;
    shares.reserve(results_.size());
    for (const store::ResultAgainstPar& result : results_)
        shares.push_back(std::max(0, ui::nearest(1.0 * kPar * result.score / result.par)));
    const int count = static_cast<int>(shares.size());
    const int averaged = std::min(count, kAveraged);
    const int lately = ui::nearest(std::accumulate(shares.end() - averaged, shares.end(), 0.0) / averaged);

    ui::Rect box = open_card(painter, screen, chart_card_);
    draw_both_ends(painter, box.cut_top(screen.px(20), screen.px(ui::kGap)), tr("Your score, in % of par"),
                   caption, tr("Lately {}%", lately), {caption.size, palette.highlight});
    painter.text(results_.front().played_on + " – " + results_.back().played_on,
                 box.cut_bottom(screen.px(ui::kCaptionLine), screen.px(ui::kTinyGap)),
                 {screen.px(ui::kCaptionText), palette.muted, ui::Align::Centre});
    ui::draw_bar_chart(painter, screen, box, shares, std::max(kFewestPlaces, count),
                       static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin()), kPar);
}

void ProgressPage::draw_days(ui::Painter& painter, const ui::Screen& screen) const {
    const Date today = context().profile.today();
    ui::Rect box = open_card(painter, screen, days_card_);
    const ui::TextStyle caption{screen.px(ui::kSmallText), screen.palette().muted};
    draw_both_ends(painter, box.cut_top(screen.px(20)), tr("Daily board"), caption,
                   tr("Best: {}", longest_streak(days_)), caption);
    draw_week(painter, screen, context().assets, box.cut_bottom(screen.px(44, 62), screen.px(ui::kTinyGap)),
              days_, today);
    draw_streak(painter, screen, context().assets, box, streak(days_, today));
}

void ProgressPage::draw_feat(ui::Painter& painter, const ui::Screen& screen, ui::Rect card,
                             const Feat& feat) const {
    const ui::Palette& palette = screen.palette();
    const bool is_done = feat.is_done();
    ui::draw_card(painter, screen, card);
    ui::Rect box = card.inset(screen.px(7, 16), screen.px(4, 10));
    draw_icon(painter, context().assets, "medal", box.cut_left(screen.px(28, 46), screen.px(5, 12)),
              is_done ? palette.gold : palette.track);
    box = box.at_most({box.w, screen.px(58)});
    if (!is_done && feat.need > 1) {
        ui::Rect line = box.cut_bottom(screen.px(14, 20));
        painter.text(fmt::format("{}/{}", feat.have, feat.need), line.cut_right(screen.px(40, 50)),
                     {screen.px(12, 14), palette.muted, ui::Align::Right});
        ui::draw_bar(painter, line.centred({line.w, screen.px(ui::kSmallGap)}), 1.0 * feat.have / feat.need,
                     palette.track, palette.highlight);
    }
    ui::draw_paragraph(painter, box, feat.title,
                       {screen.px(14, 18), is_done ? palette.highlight : palette.text});
}

void ProgressPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    draw_chart(painter, screen);
    draw_days(painter, screen);
    const int columns = 3;
    const int rows = (static_cast<int>(feats_.size()) + columns - 1) / columns;
    for (int index = 0; const Feat& feat : feats_)
        draw_feat(painter, screen, feats_box_.cell(index++, {columns, rows}, gap(screen)), feat);
}

}  // namespace fruitdrop
