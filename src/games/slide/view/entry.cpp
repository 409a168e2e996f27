#include "games/slide/view/slide_view.hpp"

#include "games/slide/type.hpp"

namespace fruitdrop::slide {
namespace {

ui::Picture picture_of(AppContext& context, const Position& position, const SlideMarks& marks = {}) {
    look_for_own_picture(context);
    return [&context, position, marks](ui::Painter& painter, const ui::Viewport& viewport, ui::Rect box) {
        draw_tiles(painter, viewport, context, GridLayout({position.side, position.side}, box, viewport),
                   position, marks);
    };
}

Help help(AppContext& context) {
    const Position start = read_board("1 2 3 0 4 5 7 8 6", Blank::Last);
    const Position next = Rules::after(start, 5).value();
    return {
        {{{picture_of(context, start, {.lit = {4, 5}}), tr("Pick a tile in line with the gap.")},
          {picture_of(context, next, {.lit = {6}}), tr("It slides, with every tile in between.")},
          {picture_of(context, solved(3, Blank::Last), {.completion = 1}),
           tr("Put them in order, and the picture completes.")}}},
        tr("Each tile that slides is one move. To play with your own picture, pick it in Choose or drop it "
           "on the window."),
        {{tr("Arrows"), tr("Push a tile into the gap")},
         {ui::key_label(ui::Action::Accept), tr("Play the hint")},
         {key_labels(ui::Action::Hint, kNextPictureKey), tr("Hint, next picture")},
         {key_labels(kWholePictureKey, kNumbersKey), tr("Whole picture, numbers")}}};
}

ui::Picture picture_of_game(AppContext& context, const Game& game) {
    return picture_of(context, position_of<Rules>(game));
}

ui::Picture picture_of_variant(AppContext& context, const Variant& variant) {
    const Variant chosen = canonical_variant(variant, Rules::options());
    return picture_of(context, solved(side_named(chosen.at(0)), blank_named(chosen.at(1))));
}

}  // namespace

}  // namespace fruitdrop::slide

namespace fruitdrop {

GameEntry slide_entry() {
    return {.type = slide::type(),
            .make_view = make_view<slide::SlideView>,
            .picture = slide::picture_of_game,
            .help = slide::help,
            .words = {{"blank", translatable("Gap")},
                      {"first", translatable("Gap first")},
                      {"last", translatable("Gap last")},
                      {kPicturePreference, translatable("Picture")},
                      {"orchard", translatable("Orchard")},
                      {"market", translatable("Market")},
                      {"island", translatable("Island")},
                      {"numbers", translatable("Numbers")},
                      {"badges", translatable("Numbers on it")}},
            .preferences = {{kPicturePreference, {"orchard", "market", "island", "numbers", kOwn}, "orchard"},
                            {"badges", {"off", "on"}, "on"}},
            .sample = slide::picture_of_variant};
}

}  // namespace fruitdrop
