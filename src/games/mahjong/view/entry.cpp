#include "games/mahjong/type.hpp"
#include "games/mahjong/view/layout_shelf.hpp"
#include "games/mahjong/view/mahjong_view.hpp"

namespace fruitdrop::mahjong {
namespace {

ui::Picture picture_of(AppContext& context, const Position& position, bool dims_blocked,
                       const TileLooks& looks = {}) {
    return [&context, position, dims_blocked, looks](ui::Painter& painter, const ui::Viewport& viewport,
                                                     ui::Rect box) {
        draw_pile(painter, viewport, context, PileLayout(*position.layout, box, viewport), position,
                  dims_blocked, looks);
    };
}

Help help(AppContext& context) {
    const Position start = Rules::read_start(
        "0,0,0=71 2,0,0=39 4,0,0=50 6,0,0=68 0,2,0=56 2,2,0=50 4,2,0=56 6,2,0=39 3,1,1=72 3,4,0=68");
    TileLooks chosen;
    for (const Tile tile : {0U, 8U}) add_gesture(chosen[tile], Gesture::Select, 1, 0);
    return {
        {{{picture_of(context, start, true), tr("A tile is free if nothing is on it and one side is open.")},
          {picture_of(context, start, true, chosen),
           tr("Pick two free tiles that match. Any two flowers do, and any two seasons.")},
          {picture_of(context, Rules::after(start, Pair{0, 8}).value(), true),
           tr("They go, and free others. Clear them all.")}}},
        tr("Each layer has its own colour of edge. Every deal can be won; if a wrong pair spoils it, rewind "
           "or shuffle."),
        {{tr("Arrows"), tr("Go to another free tile")},
         {ui::key_label(ui::Action::Accept), tr("Pick the tile")},
         {key_labels(ui::Action::Hint, ui::Action::Rewind), tr("Hint, rewind")},
         {ui::key_label(kShuffleKey), tr("Shuffle, when stuck")}}};
}

ui::Picture picture_of_game(AppContext& context, const Game& game) {
    const bool dims = context.game_named(Rules::kName).preference(context.settings(), "dim") == "on";
    return picture_of(context, position_of<Rules>(game), dims);
}

}  // namespace

}  // namespace fruitdrop::mahjong

namespace fruitdrop {

GameEntry mahjong_entry() {
    return {.type = mahjong::type(),
            .make_view = make_view<mahjong::MahjongView>,
            .picture = mahjong::picture_of_game,
            .help = mahjong::help,
            .words = {{"layout", translatable("Layout")},
                      {"turtle", translatable("Turtle")},
                      {"apple", translatable("Apple")},
                      {"basket", translatable("Basket")},
                      {"butterfly", translatable("Butterfly")},
                      {"cherries", translatable("Cherries")},
                      {"orchard", translatable("Orchard")},
                      {"set", translatable("Tiles")},
                      {"easy", translatable("12 faces")},
                      {"classic", translatable("Traditional")},
                      {"full", translatable("36 faces")},
                      {"dim", translatable("Dim blocked tiles")}},
            .preferences = {{"dim", {"off", "on"}, "on"}},
            .choose = mahjong::choose_layout};
}

}  // namespace fruitdrop
