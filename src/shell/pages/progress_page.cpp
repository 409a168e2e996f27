#include "shell/pages/progress_page.hpp"

#include <algorithm>
#include <numeric>

#include "shell/pages/scores_page.hpp"
#include "shell/screen/feat_news.hpp"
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
    feats_ = feats_of_player(context());
}

void ProgressPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    add_to_header({"scores", tr("Scores"), ui::Action::Scores,
                   [this] { context().show<ScoresPage>(context().main_screen()); }},
                  viewport);
    chart_card_ = body.cut_top(std::min(body.h * 2 / 5, viewport.px(260)), gap(viewport));
    days_card_ = chart_card_.cut_right(body.column(0, 3, gap(viewport)).w, gap(viewport));
    feats_box_ = body;
}

void ProgressPage::draw_chart(ui::Painter& painter, const ui::Viewport& viewport) const {
    constexpr int kPar = 100;
    constexpr int kFewestPlaces = 20;
    constexpr int kAveraged = 10;
    const ui::Palette& palette = viewport.palette();
    const ui::TextStyle caption{viewport.px(ui::kSmallText), palette.muted};
    if (results_.empty()) {
        return ui::draw_note(
            painter, viewport, chart_card_,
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

    ui::Rect box = open_card(painter, viewport, chart_card_);
    draw_both_ends(painter, box.cut_top(viewport.px(20), viewport.px(ui::kGap)),
                   tr("Your score, in % of par"), caption, tr("Lately {}%", lately),
                   {caption.size, palette.highlight});
    painter.text(results_.front().played_on + " – " + results_.back().played_on,
                 box.cut_bottom(viewport.px(ui::kCaptionLine), viewport.px(ui::kTinyGap)),
                 {viewport.px(ui::kCaptionText), palette.muted, ui::Align::Centre});
    ui::draw_bar_chart(painter, viewport, box, shares, std::max(kFewestPlaces, count),
                       static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin()), kPar);
}

void ProgressPage::draw_days(ui::Painter& painter, const ui::Viewport& viewport) const {
    const Date today = context().profile.today();
    ui::Rect box = open_card(painter, viewport, days_card_);
    const ui::TextStyle caption{viewport.px(ui::kSmallText), viewport.palette().muted};
    draw_both_ends(painter, box.cut_top(viewport.px(20)), tr("Daily board"), caption,
                   tr("Best: {}", longest_streak(days_)), caption);
    draw_week(painter, viewport, context().assets,
              box.cut_bottom(viewport.px(44, 62), viewport.px(ui::kTinyGap)), days_, today);
    draw_streak(painter, viewport, context().assets, box, streak(days_, today));
}

void ProgressPage::draw_feat(ui::Painter& painter, const ui::Viewport& viewport, ui::Rect card,
                             const Feat& feat) const {
    const ui::Palette& palette = viewport.palette();
    const bool is_done = feat.is_done();
    ui::draw_card(painter, viewport, card);
    ui::Rect box = card.inset(viewport.px(7, 16), viewport.px(4, 10));
    draw_icon(painter, context().assets, "medal", box.cut_left(viewport.px(28, 46), viewport.px(5, 12)),
              is_done ? palette.gold : palette.track);
    box = box.at_most({box.w, viewport.px(58)});
    if (!is_done && feat.need > 1) {
        ui::Rect line = box.cut_bottom(viewport.px(14, 20));
        painter.text(fmt::format("{}/{}", feat.have, feat.need), line.cut_right(viewport.px(40, 50)),
                     {viewport.px(12, 14), palette.muted, ui::Align::Right});
        ui::draw_bar(painter, line.centred({line.w, viewport.px(ui::kSmallGap)}), 1.0 * feat.have / feat.need,
                     palette.track, palette.highlight);
    }
    ui::draw_paragraph(painter, box, feat.title,
                       {viewport.px(14, 18), is_done ? palette.highlight : palette.text});
}

void ProgressPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    draw_chart(painter, viewport);
    draw_days(painter, viewport);
    const int columns = 3;
    const int rows = (static_cast<int>(feats_.size()) + columns - 1) / columns;
    for (int index = 0; const Feat& feat : feats_)
        draw_feat(painter, viewport, feats_box_.cell(index++, {columns, rows}, gap(viewport)), feat);
}

}  // namespace fruitdrop
