// Reads a grid of lights as people write it. docs/player/lights.md lists the forms.
#include <algorithm>

#include "base/file_kinds.hpp"
#include "base/importer.hpp"
#include "games/lights/lights.hpp"

namespace fruitdrop::lights {
namespace {

/// Blank rows and columns at the edge are lights that are off, or a spreadsheet's margin. They are margin if
/// the grid writes its other lights out, or is square only without them.
void drop_margin(Block& rows, bool starts_with_spacer) {
    if (starts_with_spacer && rows.size() > rows.front().cells.size()) rows.erase(rows.begin());
    std::size_t left = std::string::npos;
    std::size_t right = 0;
    std::size_t filled = 0;
    bool writes_off = false;
    for (const Row& row : rows) {
        for (std::size_t x = 0; x < row.cells.size(); ++x) {
            if (row.cells[x].empty()) continue;
            left = std::min(left, x);
            right = std::max(right, x + 1);
            writes_off |= row.cells[x] != "1";
        }
        filled += row.is_blank() ? 0U : 1U;
    }
    if (filled == 0) return;
    if (writes_off || (rows.size() != rows.front().cells.size() && right - left == filled)) {
        for (Row& row : rows) {
            row.cells.resize(std::min(right, row.cells.size()));
            row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(static_cast<std::ptrdiff_t>(left),
                                                                            std::ssize(row.cells)));
        }
    }
    const std::size_t width = std::ranges::find_if_not(rows, &Row::is_blank)->cells.size();
    // A blank row under a whole square, with more lights below, is the gap before another grid.
    const bool has_gap = rows.size() > 2 * width && width > 2 && rows[width].is_blank();
    if (rows.size() != width && (writes_off || filled == width || has_gap))
        std::erase_if(rows, std::mem_fn(&Row::is_blank));
}

Position lights_in(std::string_view text) {
    const std::vector<Block> blocks = import_blocks(read_lines(text), "01", drop_margin);
    if (blocks.size() > 1) throw second_board(blocks[1]);
    const Block& rows = blocks.front();
    Position position{{static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())}};
    if (position.size.width > kLongestSide || position.size.height > kLongestSide)
        throw InputError(rows.front().line, tr("a side must be from {} to {}", 1, kLongestSide));
    for (std::size_t y = rows.size(); const Row& row : rows) {
        --y;
        for (std::size_t x = 0; x < row.cells.size(); ++x) {
            const std::string& cell = row.cells[x];
            if (cell == "1") {
                position.rows.at(y) |= static_cast<std::uint16_t>(1U << x);
            } else if (!cell.empty() && cell != "0" && cell != ".") {
                throw InputError(row.line, tr("a light is 1, 0 or a dot, not {}", in_quotes(cell)));
            }
        }
    }
    return position;
}

}  // namespace

Position read_grid(std::string_view text) {
    return with_format_diagnosis(text, [&] { return lights_in(text); });
}

}  // namespace fruitdrop::lights
