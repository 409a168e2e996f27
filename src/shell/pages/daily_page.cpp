#include "shell/pages/daily_page.hpp"

#include "engine/own_levels.hpp"
#include "shell/art/streak_art.hpp"

namespace fruitdrop {
namespace {

constexpr int kMostWeeks = 6;

}  // namespace

DailyPage::DailyPage(AppContext& context, GameScreen& game)
    : Page(context,
           titled_for_game(game, game.entry().type.facts.has_daily_puzzle ? tr("Daily board and puzzle")
                                                                          : tr(game.entry().daily_name)),
           {720, 620}),
      game_(game),
      today_(context.profile.today()),
      month_(today_.year() / today_.month()),
      variant_(with_defaults(game.session().game().origin().variant, game.entry().type.options)),
      lists_puzzles_(date_of_puzzle(game.session().info().level).has_value()) {}

std::string DailyPage::place() const {
    return context().place_or_sky(kDailyPlace);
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
        form().add(body.cut_top(viewport.px(ui::Height{32, 48}), gap(viewport)), choice);
    }
}

void DailyPage::read_results() {
    record_ = read_daily_record(game_, variant_);
    stars_ = context().profile.store().read(store::solved_levels);
}

void DailyPage::play(Date date, bool is_puzzle) {
    is_puzzle ? game_.change_game(&Session::play_puzzle, date)
              : game_.change_game(&Session::play_daily, date, variant_);
}

std::string DailyPage::result_on(Date date, bool is_puzzle) const {
    if (!is_puzzle) {
        const auto result = record_.bests.find(date_text(date));
        return result == record_.bests.end()
                   ? ""
                   : daily_score_text(game_.entry().type.facts.measure, result->second);
    }
    const auto won = stars_.find(puzzle_id(date));
    if (won == stars_.end()) return "";
    // Stars that were won with help stand in brackets, as a score with help does.
    const auto [unassisted, assisted, crown] = won->second;
    const std::string figure = fmt::format("{}/{}", std::max(unassisted, assisted), kMostStars);
    return assisted > unassisted ? "(" + figure + ")" : figure;
}

void DailyPage::add_play_buttons(ui::Rect area, const ui::Viewport& viewport) {
    std::vector<ui::Widget> buttons{
        ui::Button{.id = "play-todays-board",
                   .label = tr("Play today's board"),
                   .shortcut = ui::Action::Daily,
                   .press = [this] { play(context().profile.today(), /*is_puzzle=*/false); },
                   .primary = true,
                   .is_round = true}};
    if (game_.entry().type.facts.has_daily_puzzle) {
        buttons.emplace_back(
            ui::Button{.id = "play-todays-puzzle",
                       .label = tr("Play today's puzzle"),
                       .shortcut = ui::Action::KeyT,
                       .press = [this] { play(context().profile.today(), /*is_puzzle=*/true); },
                       .primary = true,
                       .detail = result_on(today_, /*is_puzzle=*/true),
                       .is_round = true});
    }
    area = area.at_most({area.w, static_cast<int>(buttons.size()) * viewport.px(ui::Height{52, 68})});
    for (int index = 0; const ui::Widget& button : buttons)
        form().add(area.row(index++, static_cast<int>(buttons.size()), viewport.px(4, 8)), button);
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
    today_card_ = body.cut_top(viewport.px(ui::Height{76, 140}), gap(viewport));
    ui::Rect today = today_card_.inset(viewport.px(8, 20), viewport.px(5, 14));
    streak_box_ = today.cut_left(today.w / 4, gap(viewport));
    add_play_buttons(today.cut_right(today.w * 3 / 5, gap(viewport)), viewport);
    best_box_ = today.at_most({today.w, viewport.px(60, 92)});
    add_choices(body, viewport);

    month_box_ = body.cut_top(viewport.px(ui::Height{38, 48}), gap(viewport));
    const auto turn = [this](int months) {
        return [this, months] { month_ += std::chrono::months(months); };
    };
    const bool has_later = month_ < today_.year() / today_.month();
    const int turn_width = std::min(viewport.px(170), month_box_.w / 4);
    form().add(month_box_.cut_left(turn_width, gap(viewport)),
               ui::Button{"earlier", tr("Earlier"), ui::Action::Undo, turn(-1)});
    form().add(month_box_.cut_right(turn_width, gap(viewport)),
               ui::Button{"later", tr("Later"), ui::Action::Redo, turn(1), has_later});

    weekdays_box_ = body.cut_top(viewport.px(20, 26), viewport.px(ui::kTinyGap));
    // No month reaches past the second day of its sixth week, so the end of that row is free.
    const int spacing = viewport.px(ui::kCellGap);
    const int last = kDaysInWeek * kMostWeeks - 1;
    if (game_.entry().type.facts.has_daily_puzzle)
        form().add(body.cell(last - 3, {kDaysInWeek, kMostWeeks}, spacing)
                       .joined(body.cell(last, {kDaysInWeek, kMostWeeks}, spacing)),
                   ui::Choice{"calendar",
                              tr("Calendar"),
                              {tr("Calendar of boards"), tr("Calendar of puzzles")},
                              lists_puzzles_ ? 1 : 0,
                              [this](int index) { lists_puzzles_ = index == 1; },
                              /*hides_label=*/true});
    add_days(body, viewport);
}

void DailyPage::add_days(ui::Rect area, const ui::Viewport& viewport) {
    const int spacing = viewport.px(ui::kCellGap);
    int place = static_cast<int>(std::chrono::weekday(month_ / 1).iso_encoding()) - 1;
    for (Date date = month_ / 1; date.month() == month_.month(); date = days_after(date, 1), ++place) {
        const std::string day = date == today_ ? tr("Today") : weekday_name(std::chrono::weekday(date));
        form().add(area.cell(place, {kDaysInWeek, kMostWeeks}, spacing),
                   ui::Button{.id = date_text(date),
                              .label = day + " " + date_text(date),
                              .press = [this, date] { play(date, lists_puzzles_); },
                              .enabled = date <= today_,
                              .primary = date == today_,
                              .detail = result_on(date, lists_puzzles_),
                              .symbol = std::to_string(unsigned{date.day()})});
    }
}

void DailyPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, today_card_);
    draw_streak(painter, viewport, context().assets, streak_box_, streak(record_.days, today_));
    const auto best = record_.bests.find(date_text(today_));
    ui::Rect figure = best_box_;
    ui::draw_line(painter, figure.cut_bottom(viewport.px(ui::kCaptionLine) + 1), tr("best today"),
                  viewport.px(ui::kSmallText), palette.muted);
    ui::draw_line(
        painter, figure,
        best == record_.bests.end() ? "—" : daily_score_text(game_.entry().type.facts.measure, best->second),
        figure.h * 3 / 4, palette.text);
    painter.text(month_name(month_), month_box_,
                 {viewport.px(ui::kHeadingText), palette.text, ui::Align::Centre});
    for (int day = 0; day < kDaysInWeek; ++day) {
        painter.text(weekday_name(std::chrono::Monday + std::chrono::days(day)),
                     weekdays_box_.column(day, kDaysInWeek),
                     {viewport.px(ui::kSmallText), palette.muted, ui::Align::Centre});
    }
    // The columns' headings mean nothing in a list of buttons.
    painter.caption([] { return ""; }, weekdays_box_);
}

}  // namespace fruitdrop
