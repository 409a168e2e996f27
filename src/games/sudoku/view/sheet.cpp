#include "games/sudoku/view/sheet.hpp"

#include "ui/widgets.hpp"

namespace fruitdrop::sudoku {
namespace {

// The paper is the same on either background, as the other games' tiles are.
constexpr ui::Color kPaper = ui::rgb(0xfffaec);
constexpr ui::Color kShaded = ui::rgb(0xe9e2f7);
constexpr ui::Color kAlike = ui::rgb(0xffe27a);
constexpr ui::Color kReason = ui::rgb(0xb9e0ff);
constexpr ui::Color kTarget = ui::rgb(0xa6f0bf);
constexpr ui::Color kClash = ui::rgb(0xffc4bb);
constexpr ui::Color kRuling = ui::rgb(0x473f70);
constexpr ui::Color kGivenInk = ui::rgb(0x261a3c);
constexpr ui::Color kPlayerInk = ui::rgb(0x1550c8);
constexpr ui::Color kPencil = ui::rgb(0x554d80);
constexpr ui::Color kRedInk = ui::rgb(0xa81510);
constexpr ui::Color kGreenInk = ui::rgb(0x0c7040);

/// In cells smaller than these sizes, figures would only be a smudge.
constexpr int kSmallestForDigits = 10;
constexpr int kSmallestForMarks = 26;

Digit chosen_digit(const Sheet& sheet) {
    if (!sheet.reasons.empty()) return 0;
    if (sheet.held != 0) return sheet.held;
    return sheet.chosen ? sheet.grid[*sheet.chosen] : 0;
}

bool is_alike(const Sheet& sheet, Index cell) {
    return sheet.grid[cell] != 0 && sheet.grid[cell] == chosen_digit(sheet);
}

/// A hint singles out its cell, since a right digit clashes with a wrong one too.
bool is_wrong(const Sheet& sheet, Index cell) {
    return sheet.mistakes.empty() ? conflicts(sheet.grid, cell)
                                  : std::ranges::count(sheet.mistakes, cell) > 0;
}

ui::Color ground_of(const Sheet& sheet, Index cell) {
    if (is_wrong(sheet, cell)) return kClash;
    if (std::ranges::count(sheet.targets, cell) > 0) return kTarget;
    if (std::ranges::count(sheet.reasons, cell) > 0) return kReason;
    if (!sheet.targets.empty() || !sheet.reasons.empty()) return kPaper;
    if (sheet.colors[cell] != 0) return cell_color(sheet.colors[cell]);
    if (is_alike(sheet, cell)) return kAlike;
    return sheet.chosen && sheet.held == 0 && sees(cell, *sheet.chosen) ? kShaded : kPaper;
}

/// Boxes stand further apart than the cells in them.
ui::Rect paper_in(ui::Rect cell, Index index) {
    const int thin = std::max(1, cell.w / 40);
    const int thick = std::max(1, cell.w / 26);
    const auto before = [&](std::size_t place) { return place % 3 == 0 ? thick : 0; };
    const auto after = [&](std::size_t place) { return place % 3 == 2 ? thick + thin : thin; };
    cell.cut_left(before(column_of(index)));
    cell.cut_right(after(column_of(index)));
    cell.cut_top(before(row_of(index)));
    cell.cut_bottom(after(row_of(index)));
    return cell;
}

void draw_marks(ui::Painter& painter, ui::Rect paper, int side, const Sheet& sheet, Index cell) {
    for (const Digit digit : listed(sheet.marks[cell])) {
        const ui::Rect place = paper.inset(side / 32).row((digit - 1) / 3, 3).column((digit - 1) % 3, 3);
        const bool doomed = has(sheet.doomed[cell], digit);
        if (doomed || digit == chosen_digit(sheet))
            painter.disc(place.centre(), place.h, doomed ? kRedInk : kAlike);
        painter.text(std::to_string(digit), place,
                     {std::max(9, side / 4), doomed ? kPaper : kPencil, ui::Align::Centre});
    }
}

/// A cell that a hint or a dead end is about has a frame, so that it is not told by colour alone.
void draw_empty_cell(ui::Painter& painter, ui::Rect paper, int side, const Sheet& sheet, Index cell) {
    const bool wrong = is_wrong(sheet, cell);
    if (wrong || std::ranges::count(sheet.targets, cell) > 0)
        painter.outline(paper, side / 10, std::max(1, side / 20), wrong ? kRedInk : kGreenInk);
    if (side < kSmallestForDigits) return;
    if (wrong && sheet.marks[cell] == 0) painter.text("×", paper, {side * 3 / 4, kRedInk, ui::Align::Centre});
    if (side >= kSmallestForMarks) draw_marks(painter, paper, side, sheet, cell);
}

}  // namespace

ui::Color cell_color(Digit number) {
    constexpr std::array kColors{0x7fc8ffU, 0xffa45cU, 0x8fe08aU, 0xff9fd0U, 0xc2a6ffU,
                                 0x6fe0d4U, 0xd4e048U, 0xd8b48cU, 0xb8bcc4U};
    return ui::rgb(kColors.at(number - 1U));
}

void draw_sheet(ui::Painter& painter, const ui::Viewport& viewport, const GridLayout& grid,
                const Sheet& sheet) {
    const int side = grid.cell_side();
    ui::draw_board_ground(painter, viewport, grid.card());
    painter.rounded(grid.grid().inset(-side / 26), side / 6, kRuling);
    for (Index cell = 0; cell < kCells; ++cell) {
        const ui::Rect paper = paper_in(grid.rect_of(cell_of_index(cell)), cell);
        const double flash = sheet.flashes.contains(cell) ? sheet.flashes.at(cell) : 0;
        painter.rounded(paper, side / 10, ui::mix(ground_of(sheet, cell), ui::rgb(0xffb03a), flash));
        if (sheet.grid[cell] == 0) {
            draw_empty_cell(painter, paper, side, sheet, cell);
            continue;
        }
        if (sheet.colors[cell] != 0 && is_alike(sheet, cell) &&
            ground_of(sheet, cell) == cell_color(sheet.colors[cell]))
            painter.disc(paper.centre(), side * 3 / 4, kAlike);
        const bool is_given = sheet.givens[cell] != 0;
        const bool wrong = is_wrong(sheet, cell);
        const ui::Color ink = is_given ? kGivenInk : kPlayerInk;
        if (side >= kSmallestForDigits)
            painter.text(std::to_string(sheet.grid[cell]), paper,
                         {std::max(8, side * (is_given ? 13 : 12) / 20), wrong && !is_given ? kRedInk : ink,
                          ui::Align::Centre});
        // A wrong digit also gets a mark, so that a clash is not shown by colour alone.
        if (wrong)
            painter.pill(ui::Rect(paper).inset(side / 5, side / 16).cut_bottom(std::max(2, side / 16)),
                         kRedInk);
    }
}

}  // namespace fruitdrop::sudoku
