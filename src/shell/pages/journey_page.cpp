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

const Level& JourneyPage::chosen_level() const {
    return game_.entry().type.level(level_id_at(chapters_, chosen_));
}

void JourneyPage::choose(LevelPlace place) {
    chosen_ = place;
    board_ = game_.entry().picture(context(), *game_.entry().type.read(chosen_level().board, {}));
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
    game_.change_game(&Session::play_level, chosen_level().id);
}

/// Moving the focus to a level selects it. A pointer selects with one press, and plays with the next.
void JourneyPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    Page::handle(input, viewport);
    const std::size_t focus = form().focus().value_or(chosen_.level);
    if (std::holds_alternative<ui::Command>(input) && focus < stops_.size() && focus != chosen_.level)
        choose({chosen_.chapter, focus});
}

void JourneyPage::update() {
    if (store_has_changed()) journey_ = {chapters_, context().profile.store().read(store::solved_levels)};
}

void JourneyPage::add_stops(ui::Rect area, const ui::Viewport& viewport) {
    stops_ = stops_along_path(static_cast<int>(chapter().level_ids.size()), area, viewport);
    for (std::size_t index = 0; index < stops_.size(); ++index) {
        const LevelPlace place{chosen_.chapter, index};
        const MapStop stop{.number = static_cast<int>(index) + 1,
                           .stars = journey_.stars_of(chapter().level_ids[index]),
                           .is_open = journey_.is_open(place),
                           .is_chosen = place == chosen_};
        const auto face = [this, stop](ui::Painter& painter, const ui::Viewport& drawn_on, ui::Rect box) {
            draw_stop(painter, drawn_on, context().assets, box, stop);
        };
        form().add(stops_[index],
                   ui::Button{.id = fmt::format("level-{}", chapter().level_ids[index]),
                              .label = tr("Level {}", index + 1),
                              .press = [this, place] { place == chosen_ ? play() : choose(place); },
                              .face = face,
                              .is_round = true});
    }
}

void JourneyPage::lay_out_body(ui::Rect body, const ui::Viewport& viewport) {
    using ui::Action;
    idea_box_ = body.cut_top(viewport.px(ui::kRowHeight), gap(viewport));
    const ui::Rect earlier = idea_box_.cut_left(viewport.px(96, 150), gap(viewport));
    const ui::Rect later = idea_box_.cut_right(earlier.w, gap(viewport));
    level_card_ = viewport.is_tall()
                      ? body.cut_bottom(std::min(body.h * 2 / 5, viewport.px(300)), gap(viewport))
                      : body.cut_right(viewport.px(224, 340), gap(viewport));
    level_box_ = level_card_.inset(viewport.px(10, 22), viewport.px(8, 18));

    add_stops(body, viewport);
    const bool is_open = journey_.is_open(chosen_);
    form().add(level_box_.cut_bottom(viewport.px(ui::kMainButtonHeight), gap(viewport)),
               ui::Button{.id = "play",
                          .label = is_open ? tr("Play this level") : tr("Solve earlier levels"),
                          .shortcut = Action::Levels,
                          .press = [this] { play(); },
                          .enabled = is_open,
                          .primary = true});
    form().add(earlier, ui::Button{"earlier", tr("Earlier"), Action::Undo,
                                   [this] { turn_to_chapter(chosen_.chapter - 1); }, chosen_.chapter > 0});
    form().add(later, ui::Button{"later", tr("Later"), Action::Redo,
                                 [this] { turn_to_chapter(chosen_.chapter + 1); },
                                 chosen_.chapter + 1 < chapters_.size()});
}

void JourneyPage::draw_heading(ui::Painter& painter, const ui::Viewport& viewport) const {
    const ui::Palette& palette = viewport.palette();
    ui::draw_card(painter, viewport, header());
    ui::Rect line = header().inset(viewport.px(ui::kCardSides), 0);
    const std::string stars =
        fmt::format("{}/{}", journey_.stars_in(chapter()), kMostStars * chapter().level_ids.size());
    line.cut_right(painter.text(stars, line, {viewport.px(ui::kLeadText), palette.text, ui::Align::Right}).w,
                   viewport.px(ui::kSmallGap));
    draw_icon(painter, context().assets, "star", line.cut_right(viewport.px(22, 28), gap(viewport)),
              palette.gold);
    const std::string number = chapter().is_extra ? "" : fmt::format("{} · ", chosen_.chapter + 1);
    painter.text(number + translated(chapter().name), line, {viewport.px(24, 30), palette.text});
    ui::draw_note(painter, viewport, idea_box_, translated(chapter().idea),
                  {viewport.px(ui::kNoteText), palette.muted, ui::Align::Centre});
}

void JourneyPage::draw_level_card(ui::Painter& painter, const ui::Viewport& viewport) const {
    const Level& level = chosen_level();
    ui::draw_card(painter, viewport, level_card_);
    ui::Rect box = level_box_;
    const ui::Rect picture_beside =
        viewport.is_tall() ? box.cut_left(box.w * 2 / 5, gap(viewport)) : ui::Rect{};
    painter.text(fmt::format("{} · {}", chosen_.level + 1, translated(level.name)),
                 box.cut_top(viewport.px(28, 36)), {viewport.px(ui::kHeadingText), viewport.palette().text});
    const ui::Rect goals =
        box.cut_bottom(std::min(box.h, kMostStars * viewport.px(24, 34)), viewport.px(ui::kTinyGap));
    for (int index = 0; const Goal& goal : level.goals) {
        draw_goal_line(painter, viewport, context().assets, context().theme(), goals.row(index, kMostStars),
                       {goal, star_among(journey_.stars_of(level.id), index + 1)});
        ++index;
    }
    board_(painter, viewport, viewport.is_tall() ? picture_beside : box);
}

void JourneyPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    context().backdrop.draw(painter, chapter().place, viewport.area(),
                            {.veil = ui::faded(ui::kDarkPalette.sky_top, 0.2)});
    draw_path(painter, viewport, stops_);
    draw_heading(painter, viewport);
    draw_level_card(painter, viewport);
}

}  // namespace fruitdrop
