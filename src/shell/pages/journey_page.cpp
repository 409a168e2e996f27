#include "shell/pages/journey_page.hpp"

#include <algorithm>

#include "shell/art/goal_line.hpp"
#include "shell/pages/journey_map.hpp"
#include "shell/screen/attempt_words.hpp"
#include "store/queries.hpp"

namespace fruitdrop {

JourneyPage::JourneyPage(AppContext& context, Start start)
    : Page(context, "", {1216, 1100}),
      journey_(chapters_, context.profile.store().read(store::solved_levels)) {
    const Session& session = game_.session();
    std::optional<LevelPlace> place = start == Start::LevelInPlay ? session.level_place() : std::nullopt;
    if (place && session.is_over() && session.is_won()) place = level_after(chapters_, *place);
    choose(place.value_or(journey_.next()));
}

void JourneyPage::choose(LevelPlace place) {
    chosen_ = place;
    board_ = game_.entry().picture(context(), *game_.entry().type.read(level_at(chapters_, place).board, {}));
    form().set_focus(place.level);
}

void JourneyPage::turn_to_chapter(std::size_t chapter) {
    const std::optional<std::size_t> focus = form().focus();
    const bool is_on_a_stop = focus < stops_.size();
    choose(journey_.next().chapter == chapter ? journey_.next() : LevelPlace{chapter});
    if (!is_on_a_stop) form().set_focus(focus);
}

void JourneyPage::play() {
    if (!journey_.is_open(chosen_)) return context().sound("lone");
    game_.change_game(&Session::play_level, level_at(chapters_, chosen_).id);
}

/// The keys choose the stop that they move to. A pointer chooses with one press, and plays with the next.
void JourneyPage::handle(const ui::Input& input, const ui::Screen& screen) {
    Page::handle(input, screen);
    const std::size_t focus = form().focus().value_or(chosen_.level);
    if (std::holds_alternative<ui::Command>(input) && focus < stops_.size() && focus != chosen_.level)
        choose({chosen_.chapter, focus});
}

void JourneyPage::update() {
    if (store_has_changed()) journey_ = {chapters_, context().profile.store().read(store::solved_levels)};
}

void JourneyPage::add_stops(ui::Rect area, const ui::Screen& screen) {
    stops_ = stops_along_path(static_cast<int>(chapter().levels.size()), area, screen);
    for (std::size_t index = 0; index < stops_.size(); ++index) {
        const LevelPlace place{chosen_.chapter, index};
        const MapStop stop{.number = static_cast<int>(index) + 1,
                           .stars = journey_.stars_of(chapter().levels[index]),
                           .is_open = journey_.is_open(place),
                           .is_chosen = place == chosen_};
        const auto face = [this, stop](ui::Painter& painter, const ui::Screen& drawn_on, ui::Rect box) {
            draw_stop(painter, drawn_on, context().assets, box, stop);
        };
        form().add(stops_[index],
                   ui::Button{.press = [this, place] { place == chosen_ ? play() : choose(place); },
                              .face = face,
                              .is_round = true});
    }
}

void JourneyPage::lay_out_body(ui::Rect body, const ui::Screen& screen) {
    using ui::Action;
    idea_box_ = body.cut_top(screen.px(ui::kRowHeight), gap(screen));
    const ui::Rect earlier = idea_box_.cut_left(screen.px(96, 150), gap(screen));
    const ui::Rect later = idea_box_.cut_right(earlier.w, gap(screen));
    level_card_ = screen.is_tall() ? body.cut_bottom(std::min(body.h * 2 / 5, screen.px(300)), gap(screen))
                                   : body.cut_right(screen.px(224, 340), gap(screen));
    level_box_ = level_card_.inset(screen.px(10, 22), screen.px(8, 18));

    add_stops(body, screen);
    const bool is_open = journey_.is_open(chosen_);
    form().add(level_box_.cut_bottom(screen.px(ui::kMainButtonHeight), gap(screen)),
               ui::Button{.label = is_open ? tr("Play this level") : tr("Solve earlier levels"),
                          .shortcut = Action::Levels,
                          .press = [this] { play(); },
                          .enabled = is_open,
                          .primary = true});
    form().add(earlier, ui::Button{tr("Earlier"), Action::Undo,
                                   [this] { turn_to_chapter(chosen_.chapter - 1); }, chosen_.chapter > 0});
    form().add(later, ui::Button{tr("Later"), Action::Redo, [this] { turn_to_chapter(chosen_.chapter + 1); },
                                 chosen_.chapter + 1 < chapters_.size()});
}

void JourneyPage::draw_heading(ui::Painter& painter, const ui::Screen& screen) const {
    const ui::Palette& palette = screen.palette();
    ui::draw_card(painter, screen, header());
    ui::Rect line = header().inset(screen.px(ui::kCardSides), 0);
    const std::string stars =
        fmt::format("{}/{}", journey_.stars_in(chapter()), kMostStars * chapter().levels.size());
    line.cut_right(painter.text(stars, line, {screen.px(ui::kLeadText), palette.text, ui::Align::Right}).w,
                   screen.px(ui::kSmallGap));
    draw_icon(painter, context().assets, "star", line.cut_right(screen.px(22, 28), gap(screen)),
              palette.gold);
    const std::string number = chapter().is_extra ? "" : fmt::format("{} · ", chosen_.chapter + 1);
    painter.text(number + tr(chapter().name), line, {screen.px(24, 30), palette.text});
    ui::draw_note(painter, screen, idea_box_, tr(chapter().idea),
                  {screen.px(ui::kNoteText), palette.muted, ui::Align::Centre});
}

void JourneyPage::draw_level_card(ui::Painter& painter, const ui::Screen& screen) const {
    const Level& level = level_at(chapters_, chosen_);
    ui::draw_card(painter, screen, level_card_);
    ui::Rect box = level_box_;
    const ui::Rect picture_beside = screen.is_tall() ? box.cut_left(box.w * 2 / 5, gap(screen)) : ui::Rect{};
    painter.text(fmt::format("{} · {}", chosen_.level + 1, level_name(level)), box.cut_top(screen.px(28, 36)),
                 {screen.px(ui::kHeadingText), screen.palette().text});
    const ui::Rect goals =
        box.cut_bottom(std::min(box.h, kMostStars * screen.px(24, 34)), screen.px(ui::kTinyGap));
    for (int index = 0; const Goal& goal : level.goals) {
        draw_goal_line(painter, screen, context().assets, context().theme(), goals.row(index, kMostStars),
                       {goal, star_among(journey_.stars_of(level), index + 1)});
        ++index;
    }
    board_(painter, screen, screen.is_tall() ? picture_beside : box);
}

void JourneyPage::draw_body(ui::Painter& painter, const ui::Screen& screen) {
    context().backdrop.draw(painter, chapter().place, screen.area(),
                            {.veil = ui::faded(ui::kDarkPalette.sky_top, 0.2)});
    draw_path(painter, screen, stops_);
    draw_heading(painter, screen);
    draw_level_card(painter, screen);
}

}  // namespace fruitdrop
