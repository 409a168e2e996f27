#include "games/slide/view/entry.hpp"

#include "games/slide/view/slide_view.hpp"

namespace fruitdrop::app {
namespace {

ui::Picture picture_of(Shell& shell, const slide::Position& position, const SlideMarks& marks = {}) {
    return [pictures = std::make_shared<Pictures>(shell), position, marks](
               ui::Painter& painter, const ui::Screen& screen, ui::Rect box) {
        draw_tiles(painter, screen, *pictures, GridLayout({position.side, position.side}, box, screen),
                   position, marks);
    };
}

Help help(Shell& shell) {
    const slide::Position start = slide::read_board("1 2 3 0 4 5 7 8 6", slide::Blank::Last);
    const slide::Position next = slide::Puzzle::after(start, 5).value();
    return {{{{picture_of(shell, start, {.lit = {4, 5}}), tr("Click a tile in line with the gap.")},
              {picture_of(shell, next, {.lit = {6}}), tr("It slides, with every tile in between.")},
              {picture_of(shell, slide::solved(3, slide::Blank::Last), {.completion = 1}),
               tr("Put them in order, and the picture completes.")}}},
            tr("Each tile that slides is one move. Drop a PNG or JPEG on the window to play with your own "
               "picture."),
            {{tr("Arrows"), tr("Push a tile into the gap")},
             {ui::key_label(ui::Action::Accept), tr("Play the hint")},
             {key_labels(ui::Action::Undo, ui::Action::Redo), tr("Undo, redo")},
             {key_labels(ui::Action::Hint, ui::Action::Tool), tr("Hint, next picture")}}};
}

}  // namespace

const PuzzleEntry& slide_entry() {
    static const PuzzleEntry entry = entry_for<SlideScene>(
        {.title = translatable("Sliding picture"),
         .words = {{"blank", translatable("Gap")},
                   {"first", translatable("Gap first")},
                   {"last", translatable("Gap last")},
                   {"picture", translatable("Picture")},
                   {"orchard", translatable("Orchard")},
                   {"market", translatable("Market")},
                   {"island", translatable("Island")},
                   {"numbers", translatable("Numbers")}},
         .preferences = {{"picture", {"orchard", "market", "island", "numbers", kOwn}, "orchard"}},
         .endings = {".png", ".jpg", ".jpeg"},
         .picture =
             [](Shell& shell, const Variant& variant) {
                 return picture_of(
                     shell, slide::solved(side_named(variant.at(0)), slide::blank_named(variant.at(1))));
             },
         .help = help});
    return entry;
}

}  // namespace fruitdrop::app
