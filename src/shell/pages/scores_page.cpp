#include "shell/pages/scores_page.hpp"

#include "base/errors.hpp"
#include "engine/results.hpp"
#include "ui/chart.hpp"

namespace fruitdrop {
namespace {

constexpr int kListed = 7;
constexpr int kCharted = 30;

/// Returns the score table to open on. A level has no results, so its own table would stay empty.
store::Table current_table(const Session& session) {
    return !session.is_level() ? session.table() : session.type().deal(session.model_variant(), 1)->table();
}

std::string label_of(const GameEntry& entry, const store::Result& result) {
    const Measure measure = entry.type.facts.measure;
    std::string label = standing_text(measure, result.standing());
    if (measure == Measure::Moves) label += " · " + duration_text(result.info.milliseconds);
    try {
        if (entry.progress != nullptr) label += " · " + entry.progress(*entry.type.read(result.text, {}));
    } catch (const InputError&) {
        // The score still stands, and pressing its row says that the game cannot be read.
    }
    return label;
}

std::string detail_of(const store::AttemptInfo& info) {
    std::string text;
    if (info.used_undo) text += tr("undo") + " · ";
    if (info.used_hint) text += tr("hint") + " · ";
    if (info.played_before) text += tr("repeat") + " · ";
    // Three marks leave no room for the date in a small window.
    if (info.used_undo && info.used_hint && info.played_before) return text.substr(0, text.rfind(" · "));
    return text + info.played_on;
}

}  // namespace

ScoresPage::ScoresPage(AppContext& context, GameScreen& game)
    : Page(context, titled_for_game(game, tr("Scores")), {1000, 600}),
      game_(game),
      measure_(game_.entry().type.facts.measure),
      table_(current_table(game_.session())) {
    // The result that has just been reached is the one to show.
    table_.assisted =
        game_.session().is_over() && game_.session().info().assisted && !game_.session().is_level();
}

void ScoresPage::update() {
    if (!store_has_changed()) return;
    const std::vector<store::Table> stored = context().profile.store().read(store::tables, table_.game);
    std::set<store::Table> all(stored.begin(), stored.end());
    // Opening on an empty table would look as if the scores were lost. A new result may still be on its way.
    const bool awaits_result = game_.session().is_over() && !game_.session().is_level();
    const bool are_first_results = !stored.empty() && !std::exchange(has_found_results_, true);
    if (are_first_results && !all.contains(table_) && !awaits_result) table_ = stored.front();
    all.insert({table_, current_table(game_.session())});
    tables_.assign(all.begin(), all.end());
    read_table();
}

void ScoresPage::read_table() {
    store::Store& store = context().profile.store();
    statistics_ = store.read(store::statistics, table_);
    best_ = store.read(store::first_standing, table_, best_first(measure_), 0);
    if (measure_ == Measure::Moves) average_over_par_ = store.read(store::average_over_par, table_);
    recent_scores_.clear();
    for (const store::Result& result :
         store.read(store::results, table_, store::Order::Latest, 0, kCharted)) {
        const std::optional<int> figure = average_over_par_ ? moves_over_par(measure_, result.standing())
                                                            : as_score(measure_, result.score);
        if (figure) recent_scores_.insert(recent_scores_.begin(), *figure);
    }
    show_list(latest_first_, first_);
}

void ScoresPage::show_list(bool latest_first, int first) {
    latest_first_ = latest_first;
    first_ = first;
    const store::Order order = latest_first ? store::Order::Latest : best_first(measure_);
    listed_.clear();
    for (const store::Result& result :
         context().profile.store().read(store::results, table_, order, first_, kListed))
        listed_.push_back({result, label_of(game_.entry(), result)});
}

void ScoresPage::open(const store::Result& result) {
    try {
        const std::unique_ptr<Game> game = game_.entry().type.read(result.text, {});
        if (game_.entry().watch != nullptr) return game_.entry().watch(context(), *game, result.info);
        game_.change_game(&Session::try_again, *game, result.info);
    } catch (const InputError&) {
        context().say(tr("A saved game could not be read"));
    }
}

void ScoresPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const auto show_table = [this](int index) {
        table_ = tables_.begin()[index];
        first_ = 0;
        read_table();
    };
    ui::Choice tables{"table",    tr("Table"),
                      {},         static_cast<int>(std::ranges::find(tables_, table_) - tables_.begin()),
                      show_table, /*hides_label=*/true};
    for (const store::Table& table : tables_) tables.options.push_back(game_.entry().describe(table));
    form().add(body.cut_top(viewport.px(ui::kRowHeight), gap(viewport)), tables);

    if (viewport.is_tall()) {
        chart_card_ = body.cut_top(body.h * 3 / 10, gap(viewport));
        statistics_card_ = chart_card_.cut_left(chart_card_.w * 11 / 20, gap(viewport));
    } else {
        chart_card_ = body.cut_left(body.w * 9 / 20, gap(viewport));
        statistics_card_ = chart_card_.cut_top(chart_card_.h * 11 / 20, gap(viewport));
    }
    list_area_ = body;
    if (statistics_.played > 0) add_list(body, viewport);
}

void ScoresPage::add_list(ui::Rect area, const ui::Viewport& viewport) {
    const int spacing = viewport.px(6, 9);
    const auto row = [&](int index) { return area.row(index, kListed + 2, spacing); };
    form().add(row(0), ui::Choice{"order",
                                  tr("Order"),
                                  {tr("Best first"), tr("Latest first")},
                                  latest_first_ ? 1 : 0,
                                  [this](int index) { show_list(index == 1, 0); },
                                  /*hides_label=*/true});

    // The paging buttons come before the list, so that they keep the focus when the last page is short.
    const auto turn = [this](int by) { return [this, by] { show_list(latest_first_, first_ + by); }; };
    form().add(row(kListed + 1).column(0, 2, spacing),
               ui::Button{"previous", tr("Previous"), ui::Action::Undo, turn(-kListed), first_ > 0});
    form().add(row(kListed + 1).column(1, 2, spacing),
               ui::Button{"next", tr("Next"), ui::Action::Redo, turn(kListed),
                          first_ + kListed < statistics_.played});

    for (int index = 1; const Listed& listed : listed_) {
        const int place = latest_first_ ? statistics_.played + 1 - first_ - index : first_ + index;
        form().add(row(index++), ui::Button{.id = fmt::format("result-{}", place),
                                            .label = fmt::format("{}.   {}", place, listed.label),
                                            .press = [this, result = listed.result] { open(result); },
                                            .detail = detail_of(listed.result.info)});
    }
}

void ScoresPage::draw_statistics(ui::Painter& painter, const ui::Viewport& viewport) const {
    const auto figure = [&](int value) { return statistics_.played > 0 ? score_text(measure_, value) : "—"; };
    std::vector<std::pair<std::string, std::string>> figures{
        {tr("Games played"), std::to_string(statistics_.played)},
        {tr("Time played"), duration_text(statistics_.milliseconds)},
        {tr("Best"), best_ ? standing_text(measure_, *best_) : "—"},
        {tr("Average"), average_over_par_ ? over_par_text(*average_over_par_) : figure(statistics_.average)},
    };
    if (table_.kinds > 0) {
        figures.emplace_back(tr("Largest group"), figure(statistics_.largest_group));
        figures.emplace_back(tr("Boards cleared"), figure(statistics_.cleared));
    }
    const int rows = static_cast<int>(figures.size()) / 2;
    ui::draw_card(painter, viewport, statistics_card_);
    const ui::Rect inner = statistics_card_.inset(viewport.px(ui::kCardSides), viewport.px(ui::kCardEnds));
    for (int index = 0; const auto& [name, value] : figures) {
        ui::Rect box = inner.row(index / 2, rows)
                           .column(index % 2, 2, viewport.px(ui::kGap))
                           .at_most({inner.w, viewport.px(52, 66)});
        const ui::Rect whole = box;
        painter.text(name, box.cut_top(box.h * 3 / 8),
                     {viewport.px(ui::kSmallText), viewport.palette().muted});
        painter.text(value, box, {viewport.px(24, 32), viewport.palette().text});
        painter.caption([&first = name, &second = value] { return fmt::format("{}: {}", first, second); },
                        whole);
        ++index;
    }
}

void ScoresPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    draw_statistics(painter, viewport);
    ui::draw_card(painter, viewport, chart_card_);
    ui::Rect chart = chart_card_.inset(viewport.px(ui::kCardSides), viewport.px(ui::kCardEnds));
    const ui::TextStyle caption{viewport.px(ui::kSmallText), viewport.palette().muted};
    const std::string of_scores = average_over_par_ ? tr("Recent moves over par") : tr("Recent scores");
    painter.text(measure_ == Measure::Seconds ? tr("Recent times, in seconds") : of_scores,
                 chart.cut_top(viewport.px(20), viewport.px(ui::kGap)), caption);
    const auto best =
        std::ranges::max_element(recent_scores_, {}, [&](int figure) { return as_score(measure_, figure); });
    ui::draw_bar_chart(painter, viewport, chart, recent_scores_, kCharted,
                       static_cast<std::size_t>(best - recent_scores_.begin()));
    if (statistics_.played > 0) return;
    ui::draw_note(painter, viewport, list_area_, tr("Finish a game, and it is listed here to try again."),
                  {viewport.px(ui::kLabelText), caption.color, ui::Align::Centre});
}

}  // namespace fruitdrop
