#include "games/lights/type.hpp"
#include "games/lights/view/lamps.hpp"
#include "games/lights/view/lights_view.hpp"

namespace fruitdrop::lights {
namespace {

ui::Picture picture_of(AppContext& context, const Position& position, std::optional<Cell> aim = {}) {
    return [&context, position, aim](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        draw_lamps(painter, viewport, context, GridLayout(position.size, box, viewport), position,
                   {.aim = aim});
    };
}

Help help(AppContext& context) {
    const bool wraps = position_of<Rules>(context.screens.game().session().game()).wraps;
    const Position start = Rules::read_start(wraps ? "wrap 0101/1110/0101/1011" : "0100/1110/0101/0011");
    const Position next = Rules::after(start, {1, 2}).value();
    return {
        {{{picture_of(context, start, Cell{1, 2}), tr("A press flips a light and the four beside it.")},
          {picture_of(context, next, Cell{3, 0}), wraps ? tr("At an edge, it reaches round to the far side.")
                                                        : tr("At an edge or a corner, it flips fewer.")},
          {picture_of(context, Rules::after(next, {3, 0}).value()), tr("Put every light out to win.")}}},
        tr("Par is the fewest presses that can win. Their order never matters, and no light needs two."),
        {{tr("Arrows"), tr("Move the cursor")},
         {ui::key_label(ui::Action::Accept), tr("Press the light")},
         {key_labels(ui::Action::Hint, kSolutionKey), tr("Hint, solution")}}};
}

ui::Picture picture_of_game(AppContext& context, const Game& game) {
    return picture_of(context, position_of<Rules>(game));
}

}  // namespace

}  // namespace fruitdrop::lights

namespace fruitdrop {

GameEntry lights_entry() {
    return {
        .type = lights::type(),
        .make_view = make_view<lights::LightsView>,
        .picture = lights::picture_of_game,
        .help = lights::help,
        .words = {{"edges", translatable("Edges")},
                  {"plain", translatable("Plain")},
                  {lights::kWrap, translatable("Wrapped")}},
    };
}

}  // namespace fruitdrop
