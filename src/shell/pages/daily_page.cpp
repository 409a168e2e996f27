#include "shell/pages/daily_page.hpp"

#include "engine/results.hpp"

namespace fruitdrop {
namespace {

constexpr int kMostWeeks = 6;

}  // namespace

DailyPage::DailyPage(AppContext& context, GameScreen& game)
    : Page(context, titled_for_game(game, tr("Daily board")), {720, 600}),
      game_(game),
      today_(context.profile.today()),
      month_(today_.year() / today_.month()),
      variant_(with_defaults(game.session().game().origin().variant, game.entry().type.options)) {}

void DailyPage::read_results() {
    const GameType& type = game_.entry().type;
    store::Table table = game_.session().table();
    // A game with several daily boards has a score table for each, named by its variant.
    table.rules = std::ranges::any_of(type.options, &Option::chooses_daily)
                      ? variant_text(daily_variant(type, variant_))
                      : type.deal({}, 1)->table().rules;
    results_ = context().profile.store().read(store::daily_results, type.name);
    bests_ = context().profile.store().read(store::daily_bests, table, best_first(type.facts.measure));
}

void DailyPage::add_choices(ui::Rect& body, const ui::Viewport& viewport) {
    const GameEntry& entry = game_.entry();
    for (std::size_t place = 0; place < variant_.size(); ++place) {
        const Option& option = entry.type.options[place];
        if (!option.chooses_daily()) continue;
        ui::Choice choice{option.key,
                          entry.word_for(option.key),
                          {},
                          static_cast<int>(option.index_of(variant_[place])),
                          [this, place, &option](int index) {
                              variant_[place] = option.values.begin()[index];
                              read_results();
                          }};
        for (const std::string& value : option.values) choice.options.push_back(entry.word_for(value));
        form().add(body.cut_top(viewport.px(32, 48), gap(viewport)), choice);
    }
}

void DailyPage::update() {
    if (store_has_changed()) read_results();
    context().needs_layout |= std::exchange(today_, context().profile.today()) != today_;
}

/// The page looks at the date now and then, since it may stay open over midnight or while the machine sleeps.
ui::Time DailyPage::next_change() const {
    return context().now + std::chrono::seconds(30);
}

void DailyPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    const ui::Rect top = body.cut_top(viewport.px(ui::kMainButtonHeight), gap(viewport));
    form().add(top.column(0, 2, gap(viewport)),
               ui::Button{.id = "play-todays-board",
                          .label = tr("Play today's board"),
                          .shortcut = ui::Action::Daily,
                          .press = [this] { play(context().profile.today()); },
                          .primary = true});
    streak_box_ = top.column(1, 2, gap(viewport));
    add_choices(body, viewport);

    month_box_ = body.cut_top(viewport.px(38, 48), gap(viewport));
    const auto turn = [this](int months) {
        return [this, months] { month_ += std::chrono::months(months); };
    };
    const bool has_later = month_ < today_.year() / today_.month();
    form().add(month_box_.cut_left(viewport.px(170), gap(viewport)),
               ui::Button{"earlier", tr("Earlier"), ui::Action::Undo, turn(-1)});
    form().add(month_box_.cut_right(viewport.px(170), gap(viewport)),
               ui::Button{"later", tr("Later"), ui::Action::Redo, turn(1), has_later});

    weekdays_box_ = body.cut_top(viewport.px(20, 26), viewport.px(ui::kTinyGap));
    add_days(body, viewport);
}

void DailyPage::add_days(ui::Rect area, const ui::Viewport& viewport) {
    const int spacing = viewport.px(ui::kCellGap);
    int place = static_cast<int>(std::chrono::weekday(month_ / 1).iso_encoding()) - 1;
    for (Date date = month_ / 1; date.month() == month_.month(); date = days_after(date, 1), ++place) {
        ui::Button day{date_text(date), std::to_string(unsigned{date.day()}),
                       std::nullopt,    [this, date] { play(date); },
                       date <= today_,  date == today_};
        if (const auto result = bests_.find(date_text(date)); result != bests_.end())
            day.detail = daily_score_text(game_.entry().type.facts.measure, result->second);
        form().add(area.cell(place, {kDaysInWeek, kMostWeeks}, spacing), day);
    }
}

void DailyPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Palette& palette = viewport.palette();
    const int days = streak(results_, today_);
    ui::draw_note(
        painter, viewport, streak_box_,
        days > 0 ? tr_count("Streak: {} day", "Streak: {} days", days) : tr("No streak yet"),
        {viewport.px(ui::kLeadText), days > 0 ? palette.highlight : palette.muted, ui::Align::Centre});
    painter.text(month_name(month_), month_box_,
                 {viewport.px(ui::kHeadingText), palette.text, ui::Align::Centre});
    for (int day = 0; day < kDaysInWeek; ++day) {
        painter.text(weekday_name(std::chrono::Monday + std::chrono::days(day)),
                     weekdays_box_.column(day, kDaysInWeek),
                     {viewport.px(ui::kSmallText), palette.muted, ui::Align::Centre});
    }
}

}  // namespace fruitdrop
