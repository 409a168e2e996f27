#include "games/fruitdrop/view/board/things.hpp"

namespace fruitdrop {

void draw_things(ui::Painter& painter, const TileArt& art, const GridLayout& layout,
                 const FruitPosition& position, const OffsetOf& offset_of, Light light) {
    // An iced fruit is in no group, so its tile merges with no other.
    Board loose = position.board;
    std::vector<Tile> iced;
    for (const Cell cell : position.cells_with(Piece::Ice)) {
        iced.push_back({loose.at(cell), layout.rect_of(cell).corner() + offset_of(cell)});
        loose.set(cell, kEmpty);
    }
    art.draw(painter, tiles_of(loose, layout, offset_of), light);
    art.draw(painter, iced, light);
    for (const PieceRule& rule : kPieceRules) {
        for (const Cell cell : position.cells_with(rule.piece))
            draw_piece(painter, art.theme(), rule.name, layout.rect_of(cell).moved(offset_of(cell)));
    }
}

FruitPosition only(const FruitPosition& position, const Group& cells) {
    FruitPosition alone({Board(position.board.size())});
    for (const Cell cell : cells) alone.put(position.at(cell));
    return alone;
}

std::vector<Tile> outline_of(const FruitPosition& position, const Group& cells, const GridLayout& layout,
                             ui::Point offset) {
    const Kind first = position.board.at(cells.front());
    Board covered(position.board.size());
    for (const Cell cell : cells) {
        const Kind kind = position.board.at(cell);
        covered.set(cell, first == kEmpty || kind == kEmpty ? std::max<Kind>(first, 1) : kind);
    }
    return tiles_at(covered, layout, offset);
}

}  // namespace fruitdrop
