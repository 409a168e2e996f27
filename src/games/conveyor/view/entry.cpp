#include "games/conveyor/view/conveyor_view.hpp"

#include "games/conveyor/type.hpp"

namespace fruitdrop::conveyor {
namespace {

ui::Picture picture_of(AppContext& context, const Position& position) {
    return [machine = std::make_shared<Machine>(context), position](
               ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        machine->draw(painter, viewport, GridLayout(kMachineSize, box, viewport), position);
    };
}

Position example(bool is_arcade) {
    Position position{
        .belt = {{3, 1, 280}, {1, 3, 190}, {4, 2, 70}}, .paddle = 3, .stack = {2, 3}, .is_arcade = is_arcade};
    if (is_arcade) position.belt = {{3, 2, 280}, {1, kWild, 190}, {4, 1, 70}};
    for (const auto& [lane, kind] : {std::pair{0, 3}, {1, 2}, {1, 1}, {2, 1}, {2, 2}, {3, 3}, {3, 1}})
        position.bin.set({lane, height_of(position.bin, lane)}, static_cast<Kind>(kind));
    return position;
}

Help help(AppContext& context) {
    const bool is_arcade = position_of<Rules>(context.screens.game().session().game()).is_arcade;
    const Position start = example(is_arcade);
    Position caught = start;
    while (!tick(caught).caught) continue;
    const Position dropped = Rules::after(caught, {0, 3, Act::Drop}).value();
    if (is_arcade) {
        return {{{{picture_of(context, start), tr("Catch every fruit. Three misses end the game.")},
                  {picture_of(context, caught), tr("Drop the top fruit, or throw it back up the belt.")},
                  {picture_of(context, dropped), tr("Three alike in any line vanish. The star is wild.")}}},
                tr("A column scores 50, a row 1000 and a diagonal 5000. Hurry the belt for more, and never "
                   "fill the bin."),
                {{tr("Arrows"), tr("Move; up throws, down hurries")},
                 {ui::key_label(ui::Action::Accept), tr("Drop")},
                 {tr("Mouse"), tr("Left drops, right throws")},
                 {tr("Wheel"), tr("Hurry")},
                 {key_labels(kTurnOrThrowKey, kDropOrHurryKey), tr("Throw, hurry")},
                 {ui::key_label(ui::Action::Pause), tr("Pause")}},
                tr("A drops, X throws, B goes back")};
    }
    return {{{{picture_of(context, start), tr("Move the paddle to catch the fruit. It holds five.")},
              {picture_of(context, caught), tr("Drop its bottom fruit, or turn that to the top.")},
              {picture_of(context, dropped), tr("Three alike in any line vanish.")}}},
            tr("A column scores 50, a row 1000 and a diagonal 5000. Fruit that falls on a full lane ends the "
               "game."),
            {{tr("Arrows"), tr("Move; down drops, up turns")},
             {ui::key_label(ui::Action::Accept), tr("Drop")},
             {tr("Mouse"), tr("Left drops, right turns")},
             {key_labels(kTurnOrThrowKey, kDropOrHurryKey), tr("Turn, drop")},
             {ui::key_label(ui::Action::Pause), tr("Pause")}},
            tr("A drops, X turns, B goes back")};
}

ui::Picture picture_of_game(AppContext& context, const Game& game) {
    return picture_of(context, position_of<Rules>(game));
}

ui::Picture picture_of_variant(AppContext& context, const Variant& variant) {
    return picture_of(context, example(with_defaults(variant, Rules::options()).back() == kArcade));
}

std::string explain(const Variant& variant) {
    return variant.back() == kArcade
               ? tr("Three misses end the game. You can throw fruit back, and hurry the belt.")
               : tr("Fruit that you miss falls into the bin, and only a full lane ends the game.");
}

}  // namespace

}  // namespace fruitdrop::conveyor

namespace fruitdrop {

GameEntry conveyor_entry() {
    return {.type = conveyor::type(),
            .make_view = make_view<conveyor::ConveyorView>,
            .picture = conveyor::picture_of_game,
            .help = conveyor::help,
            .words = {{"start", translatable("First wave")},
                      {"rules", translatable("Rules")},
                      {"relaxed", translatable("Relaxed")},
                      {conveyor::kArcade, translatable("Arcade")},
                      {"gentle", translatable("Gentle")},
                      {"brisk", translatable("Brisk")},
                      {"frantic", translatable("Frantic")}},
            .sample = conveyor::picture_of_variant,
            .explain = conveyor::explain,
            .tune = "conveyor"};
}

}  // namespace fruitdrop
