#include "shell/pages/journey_page.hpp"

#include <algorithm>

#include "shell/pages/place_done_page.hpp"
#include "store/queries.hpp"
#include "ui/double_click.hpp"

namespace fruitdrop {
namespace {

/// A stop's button has an empty face, since the stop must be drawn behind the walker.
void drawn_by_the_map(ui::Painter& /*painter*/, const ui::Viewport& /*viewport*/, ui::Rect /*box*/) {}

/// The map shows this by colours and stars, which a screen reader cannot see.
std::string state_in_words(const Journey& journey, LevelPlace place, int id) {
    if (!journey.is_open(place)) return tr("Solve earlier levels");
    const store::LevelStars stars = journey.stars_of(id);
    const std::string words = tr_count("{} star", "{} stars", std::max(stars.unassisted, stars.assisted));
    return stars.assisted > stars.unassisted ? words + ", " + tr("assisted") : words;
}

auto map_arrow(const Assets& assets, const char* name) {
    return
        [&assets, name](ui::Painter& painter, const ui::Viewport& /*viewport*/, ui::Rect box, ui::Color ink) {
            draw_map_figure(painter, assets, name, box.inset(box.w / 5), ink);
        };
}

}  // namespace

JourneyPage::JourneyPage(AppContext& context, Start start)
    : Page(context, "", ui::kUsualWindow),
      journey_(chapters_, context.profile.store().read(store::solved_levels)) {
    memory_.begin();
    const Session& session = game_.session();
    std::optional<LevelPlace> place = start == Start::LevelInPlay ? session.level_place() : std::nullopt;
    if (place && session.is_over() && session.is_won()) place = level_after(chapters_, *place);
    choose(place.value_or(journey_.next()));
}

void JourneyPage::choose(LevelPlace place) {
    if (!map_ || place.chapter != chosen_.chapter) map_.emplace(context(), place.chapter, journey_);
    chosen_ = place;
    map_->look_at(place.level);
    preview(place.level);
    bring_walker();
}

/// The walker goes to the chosen level if that is open. It comes from where it last stood or, if that was in
/// an earlier chapter, from the road's start.
void JourneyPage::bring_walker() {
    if (!journey_.is_open(chosen_)) return;
    if (const LevelPlace stood = memory_.walker(); !map_->has_walker()) {
        const std::size_t level = stood.chapter == chosen_.chapter ? stood.level : chosen_.level;
        map_->put_walker(stood.chapter < chosen_.chapter ? 0 : map_->position_of(level));
    }
    map_->send_walker(map_->position_of(chosen_.level));
    memory_.note_walker(chosen_);
}

void JourneyPage::preview(std::size_t level) {
    previewed_ = level;
    board_ = game_.entry().picture(context(), *type_.read(level_at(level).board, {}));
}

void JourneyPage::play() {
    if (!journey_.is_open(chosen_)) return context().sound("lone");
    game_.change_game(&Session::play_level, level_at(chosen_.level).id);
}

/// The road runs on from one chapter into the next.
void JourneyPage::follow_road(ui::Point arrow) {
    const int step = map_->step_toward(chosen_.level, arrow);
    if (step > 0) {
        choose(level_after(chapters_, chosen_).value_or(chosen_));
    } else if (step < 0) {
        choose(level_before(chapters_, chosen_).value_or(chosen_));
    }
}

/// Moving the focus to a level chooses it. A pointer chooses with one press, and plays with the next.
void JourneyPage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    if (const auto* pointer = std::get_if<ui::Pointer>(&input)) return handle_pointer(*pointer, viewport);
    const auto* command = std::get_if<ui::Command>(&input);
    if (command == nullptr) return;
    if (const std::optional<ui::Point> arrow = ui::direction_of(command->action)) {
        is_focus_on_road_ = true;
        form().forget_pointer();
        return follow_road(*arrow);
    }
    // The chosen stop has no control while it is out of sight.
    if (is_focus_on_road_ && command->action == ui::Action::Accept) return play();
    const std::optional<std::size_t> before = form().focus();
    Page::handle(input, viewport);
    if (form().focus() == before) return;
    is_focus_on_road_ = form().focus() >= buttons_;
    if (is_focus_on_road_) choose({chosen_.chapter, levels_in_sight_[*form().focus() - buttons_]});
}

void JourneyPage::handle_pointer(const ui::Pointer& pointer, const ui::Viewport& viewport) {
    using Phase = ui::Pointer::Phase;
    if (pointer.phase != Phase::Move) drag_.reset();
    const auto is_under = [&](ui::Rect rect) { return rect.contains(pointer.at); };
    if (pointer.phase == Phase::Press && std::ranges::none_of(layout_.cards(), is_under))
        drag_ = {pointer.at};
    if (drag_) {
        const ui::Point moved = pointer.at - drag_->from;
        drag_->has_moved |= std::hypot(moved.x, moved.y) > viewport.px(ui::kWideGap);
    }
    if (drag_ && drag_->has_moved) {
        map_->drag(pointer.at - std::exchange(drag_->from, pointer.at));
        return form().forget_pointer();
    }
    Page::handle(pointer, viewport);

    const auto hovered = std::ranges::find_if(levels_in_sight_, [&](std::size_t level) {
        return level < map_->stops().size() && is_under(map_->disc_of(level));
    });
    const bool is_hovering =
        hovered != levels_in_sight_.end() && pointer.phase == Phase::Move && !pointer.touch;
    if (const std::size_t level = is_hovering ? *hovered : chosen_.level; level != previewed_) preview(level);
}

void JourneyPage::update() {
    if (store_has_changed()) {
        journey_ = {chapters_, context().profile.store().read(store::solved_levels)};
        unlock_ = next_unlock(context());
        map_->show_progress(journey_);
        bring_walker();
        if (const std::optional<std::size_t> done = memory_.take_chapter_to_celebrate(journey_))
            return context().show<PlaceDonePage>(*done, journey_);
    }
    map_->update();
}

void JourneyPage::add_buttons() {
    using ui::Action;
    const bool is_open = journey_.is_open(chosen_);
    const std::string label = is_open ? tr("Play this level") : tr("Solve earlier levels");
    // The label wraps where the button is narrow.
    const auto wrapped = [label](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box,
                                 ui::Color ink) {
        ui::draw_paragraph(painter, box.inset(viewport.px(ui::kSmallGap), 0), label,
                           {viewport.px(ui::kLeadText), ink, ui::Align::Centre});
    };
    form().add(layout_.play, ui::Button{.id = "play",
                                        .label = label,
                                        .shortcut = Action::Levels,
                                        .press = [this] { play(); },
                                        .enabled = is_open,
                                        .primary = true,
                                        .sign = wrapped});
    form().add(layout_.earlier, ui::Button{.id = "earlier",
                                           .label = tr("Earlier"),
                                           .shortcut = Action::Undo,
                                           .press = [this] { choose(journey_.next_in(chosen_.chapter - 1)); },
                                           .enabled = chosen_.chapter > 0,
                                           .is_round = true,
                                           .sign = map_arrow(context().assets, "arrow-left")});
    form().add(layout_.later, ui::Button{.id = "later",
                                         .label = tr("Later"),
                                         .shortcut = Action::Redo,
                                         .press = [this] { choose(journey_.next_in(chosen_.chapter + 1)); },
                                         .enabled = chosen_.chapter + 1 < chapters_.size(),
                                         .is_round = true,
                                         .sign = map_arrow(context().assets, "arrow-right")});
    form().add(layout_.back,
               ui::Button{"back", tr("Back"), Action::Back, [this] { context().screens.pop(); }});
    buttons_ = form().size();
}

void JourneyPage::add_stops() {
    levels_in_sight_.clear();
    if (is_focus_on_road_) form().set_focus(std::nullopt);
    for (std::size_t level = 0; level < map_->stops().size(); ++level) {
        if (!map_->is_in_sight(level)) continue;
        const LevelPlace place{chosen_.chapter, level};
        if (is_focus_on_road_ && place == chosen_) form().set_focus(form().size());
        levels_in_sight_.push_back(level);
        const auto press = [this, place] {
            is_focus_on_road_ = true;
            place == chosen_ ? play() : choose(place);
        };
        form().add(map_->disc_of(level).within(layout_.stage),
                   ui::Button{.id = fmt::format("level-{}", chapter().level_ids[level]),
                              .label = tr("Level {}", level + 1),
                              .press = press,
                              .detail = translated(level_at(level).name) + ", " +
                                        state_in_words(journey_, place, chapter().level_ids[level]),
                              .face = drawn_by_the_map,
                              .is_round = true});
    }
}

void JourneyPage::lay_out_body(ui::Rect /*body*/, const ui::Viewport& viewport) {
    layout_ = MapLayout(viewport);
    map_->lay_out(viewport, layout_.stage, layout_.cards());
    add_buttons();
    add_stops();
}

void JourneyPage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    map_->draw(painter, previewed_);
    draw_dock(painter, viewport, layout_.dock);
    const std::string number = chapter().is_extra ? "" : fmt::format("{} · ", chosen_.chapter + 1);
    draw_chapter_heading(painter, viewport, layout_.heading, number + translated(chapter().name),
                         translated(chapter().idea));

    ui::draw_card(painter, viewport, layout_.level);
    board_(painter, viewport, layout_.board);
    draw_level_goals(painter, viewport, context(), game_.view(), layout_.goals, level_at(previewed_),
                     map_->stops()[previewed_]);

    if (unlock_) draw_next_unlock(painter, viewport, context().assets, layout_.unlock, *unlock_);
    ui::draw_card(painter, viewport, layout_.tally);
    draw_tally(painter, viewport, context(), layout_.tally.inset(layout_.tally.h / 6),
               tally_of(type_, journey_, {&chapter(), 1}));
}

}  // namespace fruitdrop
