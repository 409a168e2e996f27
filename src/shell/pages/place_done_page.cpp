#include "shell/pages/place_done_page.hpp"

#include <algorithm>
#include <utility>

#include "shell/art/tile_art.hpp"
#include "shell/pages/journey_cards.hpp"
#include "shell/screen/cue_now.hpp"
#include "shell/screen/game_entry.hpp"

namespace fruitdrop {
namespace {

// These times are counted from the moment when the painting appears.
constexpr ui::Time kSceneCounted{1500};
constexpr ui::Time kSceneWalksOn{3000};
constexpr ui::Time kSceneCloses{4000};

std::span<const Chapter> chapters_of_road(const AppContext& context) {
    const std::span<const Chapter> all = context.games.front().type.chapters();
    return {all.begin(), std::ranges::find(all, true, &Chapter::is_extra)};
}

}  // namespace

PlaceDonePage::PlaceDonePage(AppContext& context, std::size_t chapter, const Journey& journey)
    : Page(context, "", ui::kUsualWindow),
      chapter_(context.games.front().type.chapters()[chapter]),
      is_ending_(chapter + 1 == chapters_of_road(context).size()),
      tally_(tally_of(context.games.front().type, journey,
                      is_ending_ ? chapters_of_road(context) : std::span(&chapter_, 1))),
      map_(context, chapter, journey) {
    const std::size_t last = chapter_.level_ids.size() - 1;
    map_.put_walker(map_.position_of(last));
    map_.look_at(last);
    map_.celebrate_for(stays() ? ui::kNever : kSceneWalksOn);
}

void PlaceDonePage::handle(const ui::Input& input, const ui::Viewport& viewport) {
    using Phase = ui::Pointer::Phase;
    const auto* pointer = std::get_if<ui::Pointer>(&input);
    const auto* command = std::get_if<ui::Command>(&input);
    if (pointer != nullptr && pointer->phase != Phase::Press && pointer->phase != Phase::OtherPress)
        return Page::handle(input, viewport);
    // The key that opened the map may still be held down.
    if (command == nullptr || !command->repeated) context().screens.pop();
}

void PlaceDonePage::update() {
    if (!stays() && map_.age() >= kSceneCloses) return context().screens.pop();
    if (!stays() && map_.age() >= kSceneWalksOn) map_.send_walker(map_.road().length());
    map_.update();
    if (!map_.age() || std::exchange(has_begun_, true)) return;
    context().sound("fanfare");
    if (!context().settings().reduced_motion)
        shower_.start(is_ending_ ? Celebration::Grand : Celebration::Usual, cue_now(context()));
}

ui::Time PlaceDonePage::next_change() const {
    if (!context().has_focus) return ui::kNever;
    return has_begun_ && !stays() ? context().now
                                  : std::min(map_.next_change(), shower_.next_change(context().now));
}

void PlaceDonePage::lay_out_body(ui::Rect /*body*/, const ui::Viewport& viewport) {
    ui::Rect area = viewport.area().inset(viewport.px(8, 16));
    area = area.at_most({viewport.px(620), area.h});
    // The card keeps to the half of the window where the walker is not.
    const int height = viewport.px(150, 196);
    const bool is_walker_high =
        map_.road().at(map_.position_of(map_.stops().size() - 1)).y < ui::kUsualWindow.h * 2 / 5;
    card_ = is_walker_high ? area.cut_bottom(height) : area.cut_top(height);
    map_.lay_out(viewport, viewport.area(), {card_});

    words_ = card_.inset(viewport.px(ui::kCardSides), viewport.px(8, 12));
    foot_ = words_.cut_bottom(viewport.px(ui::kRowHeight) * 9 / 10, viewport.px(ui::kSmallGap));
    form().add(foot_.at_most({viewport.px(200), foot_.h}),
               ui::Button{.id = "onward",
                          .label = tr("Onward!"),
                          .press = [this] { context().screens.pop(); },
                          .primary = true});
}

Tally PlaceDonePage::counted_so_far() const {
    const bool is_still = context().settings().reduced_motion || !context().has_focus;
    const double share =
        is_still ? 1 : ui::progress(map_.age().value_or(ui::Time(0)), ui::Time(0), kSceneCounted);
    Tally counted = tally_;
    for (int* count : {&counted.stars, &counted.hedgehogs})
        *count = ui::nearest(*count * ui::ease_out(share));
    return counted;
}

/// The hedgehogs on the map may be out of sight in a small window, so some cheer beside the button too.
void PlaceDonePage::draw_cheering(ui::Painter& painter) const {
    const int side = foot_.h;
    const double hops = map_.idle_beats(ui::Time(360));
    for (int rank = 0; rank < (foot_.w - controls().front().rect.w) / 2 / side; ++rank) {
        const int lift =
            (static_cast<int>(hops) + rank) % 2 == 0 ? ui::nearest(hop_height(hops) * side / 4) : 0;
        for (const int x : {foot_.x + rank * side, foot_.right() - (rank + 1) * side})
            draw_piece(painter, context().theme(), kHappyHedgehog, {x, foot_.y - lift, side, side});
    }
}

void PlaceDonePage::draw_body(ui::Painter& painter, const ui::Viewport& viewport) {
    map_.draw(painter, std::nullopt);
    shower_.draw(painter, viewport, context().now);
    ui::draw_card(painter, viewport, card_);
    ui::Rect box = words_;
    const ui::Rect title = box.cut_top(box.h / 2);
    painter.lettering(is_ending_ ? tr("You have reached the Journey's end!")
                                 : tr("{}: all done!", translated(chapter_.name)),
                      title.centre(), title, {title.h * 2 / 3, ui::kWhite, viewport.palette().gold});
    draw_tally(painter, viewport, context(), box.inset(0, box.h / 10), counted_so_far(),
               /*with_crowns=*/true);
    draw_cheering(painter);
}

}  // namespace fruitdrop
