#include "games/sudoku/view/place_words.hpp"

#include "base/translate.hpp"

namespace fruitdrop::sudoku {

std::string cell_in_words(Index cell) {
    return tr("row {}, column {}", row_of(cell) + 1, column_of(cell) + 1);
}

std::string in_unit(std::size_t unit) {
    constexpr std::array kBoxes{
        translatable("in the top left box"),    translatable("in the top middle box"),
        translatable("in the top right box"),   translatable("in the middle left box"),
        translatable("in the centre box"),      translatable("in the middle right box"),
        translatable("in the bottom left box"), translatable("in the bottom middle box"),
        translatable("in the bottom right box")};
    const std::size_t place = unit % kSide;
    if (unit < kSide) return tr("in row {}", place + 1);
    return unit < 2 * kSide ? tr("in column {}", place + 1) : tr(kBoxes.at(place));
}

}  // namespace fruitdrop::sudoku
