#include "games/fruitdrop/view/editor/brushes.hpp"

#include "games/fruitdrop/view/board/thing_words.hpp"
#include "shell/art/goal_card.hpp"
#include "shell/art/tile_art.hpp"

namespace fruitdrop {
namespace {

std::string label_of(const Brush& brush, const Theme& theme) {
    if (brush == Brush{}) return tr("Eraser");
    return brush.piece == Piece::Ice ? tr("Ice") : thing_in_words({{}, brush.kind, brush.piece}, theme);
}

void draw_brush(ui::Painter& painter, const Brush& brush, const Assets& assets, const Theme& theme,
                ui::Rect box) {
    if (brush == Brush{}) return draw_icon(painter, assets, "eraser", box, ui::kWhite);
    if (brush.kind != kEmpty)
        return draw_goal_picture(painter, assets, theme, box, {Goal::Type::Harvest, brush.kind});
    if (brush.piece == Piece::Ice) return draw_goal_picture(painter, assets, theme, box, {Goal::Type::Thaw});
    draw_piece(painter, theme, rule_of(brush.piece).name, box);
}

}  // namespace

std::string Brush::id() const {
    if (kind != kEmpty) return fmt::format("brush-{}", kind);
    return fmt::format("brush-{}", piece == Piece::None ? "eraser" : rule_of(piece).name);
}

void Brush::paint(FruitPosition& board, Cell cell, Kind fruit) const {
    const Kind there = board.board.at(cell);
    const Kind in_ice = there != kEmpty ? there : fruit;
    board.put({cell, piece == Piece::Ice ? in_ice : kind, piece});
}

std::vector<Brush> all_brushes() {
    std::vector<Brush> brushes;
    for (Kind kind = 1; kind <= kMostKinds; ++kind) brushes.push_back({kind});
    for (const PieceRule& rule : kPieceRules) brushes.push_back({kEmpty, rule.piece});
    brushes.emplace_back();
    return brushes;
}

ui::Button brush_button(const Brush& brush, bool is_chosen, const Assets& assets, const Theme& theme,
                        std::function<void()> choose) {
    const auto sign = [brush, is_chosen, &assets, &theme](ui::Painter& painter, const ui::Viewport& viewport,
                                                          ui::Rect face, ui::Color ink) {
        draw_brush(painter, brush, assets, theme, face.inset(face.w / 8));
        if (is_chosen) painter.outline(face, viewport.px(11, 15), viewport.px(2, 4), ink);
    };
    return {.id = brush.id(),
            .label = label_of(brush, theme),
            .press = std::move(choose),
            .is_chosen = is_chosen,
            .sign = sign};
}

}  // namespace fruitdrop
