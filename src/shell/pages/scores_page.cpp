#include "shell/pages/scores_page.hpp"

#include "base/errors.hpp"
#include "ui/chart.hpp"

namespace fruitdrop::app {
namespace {

constexpr int kListed = 7;
constexpr int kCharted = 30;

std::string detail_of(const store::Circumstances& how) {
    std::string text;
    if (how.used_undo) text += tr("undo") + " · ";
    if (how.used_hint) text += tr("hint") + " · ";
    if (how.played_before) text += tr("repeat") + " · ";
    // Three marks leave no room for the date in a small window.
    if (how.used_undo && how.used_hint && how.played_before) return text.substr(0, text.rfind(" · "));
    return text + how.played_on;
}

}  // namespace

ScoresPage::ScoresPage(Shell& shell, Scoring scoring)
    : Page(shell, tr("Scores"), {1000, 600}), scoring_(std::move(scoring)) {
    shell.player.store().flush();
    const store::Table& present = scoring_.present;
    tables_ = shell.player.store().read(store::tables, present.game);
    auto place = std::ranges::lower_bound(tables_, present);
    if (place == tables_.end() || *place != present) place = tables_.insert(place, present);
    show_table(static_cast<int>(place - tables_.begin()));
}

void ScoresPage::show_table(int index) {
    table_ = index;
    store::Store& store = shell().player.store();
    const store::Table& table = tables_.begin()[table_];
    statistics_ = store.read(store::statistics, table);
    recent_scores_.clear();
    for (const store::Result& result : store.read(store::results, table, store::Order::Latest, 0, kCharted)) {
        recent_scores_.insert(recent_scores_.begin(), as_score(scoring_.measure, result.score));
    }
    show_list(order_, 0);
}

void ScoresPage::show_list(store::Order order, int first) {
    order_ = order;
    first_ = first;
    listed_ = shell().player.store().read(store::results, tables_.begin()[table_], order_, first_, kListed);
}

void ScoresPage::open(const store::Result& result) {
    try {
        scoring_.open(result);
    } catch (const InputError&) {
        shell().say(tr("A saved game could not be read"));
    }
}

void ScoresPage::arrange_body(ui::Rect body, const ui::Screen& screen) {
    ui::Choice tables{"", {}, table_, [this](int index) { show_table(index); }};
    for (const store::Table& table : tables_) tables.options.push_back(scoring_.title_of(table));
    form().add(body.cut_top(screen.px(40, 54), gap(screen)), tables);

    chart_card_ = body.cut_left(body.w * 9 / 20, gap(screen));
    statistics_card_ = chart_card_.cut_top(chart_card_.h * 11 / 20, gap(screen));
    list_area_ = body;
    if (statistics_.played > 0) add_list(body, screen);
}

void ScoresPage::add_list(ui::Rect area, const ui::Screen& screen) {
    const int spacing = screen.px(6, 9);
    const auto row = [&](int index) { return area.row(index, kListed + 2, spacing); };
    form().add(row(0), ui::Choice{"",
                                  {tr("Best first"), tr("Latest first")},
                                  static_cast<int>(order_),
                                  [this](int index) { show_list(static_cast<store::Order>(index), 0); }});

    // Before the list, so that they keep the focus when the last page is short.
    const auto turn = [this](int by) { return [this, by] { show_list(order_, first_ + by); }; };
    form().add(row(kListed + 1).column(0, 2, spacing),
               ui::Button{tr("Previous"), ui::Action::Undo, turn(-kListed), first_ > 0});
    form().add(row(kListed + 1).column(1, 2, spacing), ui::Button{tr("Next"), ui::Action::Redo, turn(kListed),
                                                                  first_ + kListed < statistics_.played});

    for (int index = 1; const store::Result& result : listed_) {
        const int place =
            order_ == store::Order::Best ? first_ + index : statistics_.played + 1 - first_ - index;
        form().add(row(index++), ui::Button{.label = fmt::format("{}.   {}", place,
                                                                 score_text(scoring_.measure, result.score)),
                                            .press = [this, &result] { open(result); },
                                            .detail = detail_of(result.how)});
    }
}

void ScoresPage::draw_statistics(ui::Painter& painter, const ui::Screen& screen) const {
    const auto figure = [&](int value) {
        return statistics_.played > 0 ? score_text(scoring_.measure, value) : "—";
    };
    std::vector<std::pair<std::string, std::string>> figures{
        {tr("Games played"), std::to_string(statistics_.played)},
        {tr("Time played"), duration_text(statistics_.milliseconds)},
        {tr("Best"), figure(statistics_.best)},
        {tr("Average"), figure(statistics_.average)},
    };
    if (scoring_.present.game == store::kFruitDrop) {
        figures.emplace_back(tr("Largest group"), figure(statistics_.largest_group));
        figures.emplace_back(tr("Boards cleared"), figure(statistics_.cleared));
    }
    const int rows = static_cast<int>(figures.size()) / 2;
    ui::draw_card(painter, screen, statistics_card_);
    const ui::Rect inner = statistics_card_.inset(screen.px(12, 24), screen.px(8, 16));
    for (int index = 0; const auto& [name, value] : figures) {
        ui::Rect box = inner.row(index / 2, rows)
                           .column(index % 2, 2, screen.px(8))
                           .at_most({inner.w, screen.px(52, 66)});
        painter.text(name, box.cut_top(box.h * 3 / 8), {screen.px(14, 16), screen.palette().muted});
        painter.text(value, box, {screen.px(24, 32), screen.palette().text});
        ++index;
    }
}

void ScoresPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    draw_statistics(painter, screen);
    ui::draw_card(painter, screen, chart_card_);
    ui::Rect chart = chart_card_.inset(screen.px(12, 24), screen.px(10, 18));
    const ui::TextStyle caption{screen.px(14, 16), screen.palette().muted};
    painter.text(scoring_.measure == Measure::Seconds ? tr("Recent times, in seconds") : tr("Recent scores"),
                 chart.cut_top(screen.px(20), screen.px(8)), caption);
    const auto best = std::ranges::max_element(
        recent_scores_, {}, [&](int figure) { return as_score(scoring_.measure, figure); });
    ui::draw_bar_chart(painter, screen, chart, recent_scores_, kCharted,
                       static_cast<std::size_t>(best - recent_scores_.begin()));
    if (statistics_.played > 0) return;
    ui::draw_note(painter, screen, list_area_, tr("Finish a game, and it is listed here to try again."),
                  {screen.px(17, 19), caption.color, ui::Align::Centre});
}

}  // namespace fruitdrop::app
